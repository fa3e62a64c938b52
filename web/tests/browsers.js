/**
 * How to launch each browser. Neither may look up a host or use a proxy, so neither can fetch updates or send reports.
 * This is plain JavaScript so that benchmarks/page_start.mjs can use it too.
 */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { env } from "node:process";

/** @param {string[]} names */
function onPath(...names) {
  const folders = env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** If the machine has none, Playwright uses its own. */
export const CHROMIUM = {
  executablePath: env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
};

/** For Puppeteer, since Playwright drives only its own build of Firefox. */
export const FIREFOX = {
  browser: "firefox",
  executablePath: env.FIREFOX ?? onPath("firefox-esr", "firefox"),
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
  },
};
