import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 4178);
const folders = process.env.PATH?.split(delimiter) ?? [];
const browsers = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  folders.map((folder) => join(folder, name)),
);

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
    launchOptions: { executablePath: process.env.CHROMIUM ?? browsers.find(existsSync) },
  },
  // Under a path of its own, as a static host would put it.
  webServer: { command: `npm run serve -- --port ${port} --strictPort --base /any/path/`, port },
});
