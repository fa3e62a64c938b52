import { defineConfig } from "@playwright/test";
import { CHROMIUM, FIREFOX } from "./tests/browsers.js";

const port = Number(process.env.PORT ?? 4178);

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 45_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}/any/path/` },
  projects: [
    { name: "chromium", testIgnore: ["unit/**", "firefox.spec.ts"], use: { launchOptions: CHROMIUM } },
    { name: "firefox", testMatch: "firefox.spec.ts", use: { browserName: "firefox", launchOptions: FIREFOX } },
  ],
  // Under a path of its own, as a static host would put it.
  webServer: { command: `npm run serve -- --port ${port} --strictPort --base /any/path/`, port },
});
