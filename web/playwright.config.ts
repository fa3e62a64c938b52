import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browsers.js";

const port = Number(process.env.PORT ?? 4178);

export default defineConfig({
  testDir: "tests",
  testIgnore: "unit/**",
  timeout: 120_000,
  expect: { timeout: 45_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/any/path/`,
    launchOptions: CHROMIUM,
  },
  // Under a path of its own, as a static host would put it.
  webServer: { command: `npm run serve -- --port ${port} --strictPort --base /any/path/`, port },
});
