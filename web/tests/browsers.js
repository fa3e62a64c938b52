/** Where the browsers are. This is plain JavaScript so that benchmarks/page_start.mjs can use it too. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { env } from "node:process";

/** @param {string[]} names */
function onPath(...names) {
  const folders = env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** If there is none, Playwright uses its own. */
export const CHROMIUM = env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = env.FIREFOX ?? onPath("firefox-esr", "firefox");
