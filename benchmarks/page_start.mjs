/**
 * The page's time to its first answer, for built folders side by side, in Chromium.
 *
 *   node benchmarks/page_start.mjs OLD/web/dist web/dist [RUNS]
 *
 * A first visit has a new profile. A return visit starts the browser again with that profile, once the page has stored
 * itself. The files come from this machine, compressed, so the network adds next to nothing.
 */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { CHROMIUM } from "../web/tests/browsers.js";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function serve(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  const files = new Map(paths.map((path) => [`/${relative(folder, path)}`, gzipSync(readFileSync(path))]));
  const server = createServer(({ url }, response) => {
    const name = url === "/" ? "/index.html" : url;
    if (!files.has(name)) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
    response.end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const bytes = [...files.values()].reduce((sum, file) => sum + file.length, 0);
  return { folder, server, bytes, url: `http://127.0.0.1:${server.address().port}/`, first: [], again: [] };
}

/** This runs in the page, and notes when an equity first shows. */
function watch() {
  new MutationObserver(() => {
    if (/\d%/.test(document.querySelector('[data-testid="equity"]')?.textContent ?? ""))
      window.answeredAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function secondsToAnswer(url, profile) {
  const browser = await chromium.launchPersistentContext(profile, CHROMIUM);
  try {
    const [page] = browser.pages();
    await page.addInitScript(watch);
    await page.waitForTimeout(1000); // for the browser to finish starting
    await page.goto(url);
    const patiently = { polling: 250, timeout: 120_000 };
    await page.waitForFunction(() => window.answeredAt && navigator.serviceWorker.controller, null, patiently);
    return (await page.evaluate(() => window.answeredAt)) / 1000;
  } finally {
    await browser.close();
  }
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1].toFixed(2)} s (${sorted[0].toFixed(2)} to ${sorted.at(-1).toFixed(2)})`;
}

const [before, after, runs = 5] = process.argv.slice(2);
if (!after) throw new Error("Give two built folders, such as OLD/web/dist and web/dist.");
const builds = [await serve(before), await serve(after)];
for (let run = 0; run < runs; run++) {
  for (const { url, first, again } of builds) {
    const profile = mkdtempSync(join(tmpdir(), "handrank-"));
    first.push(await secondsToAnswer(url, profile));
    again.push(await secondsToAnswer(url, profile));
    rmSync(profile, { recursive: true });
  }
}
console.log(`The median of ${runs} runs, with the least and the most`);
for (const { folder, server, bytes, first, again } of builds) {
  console.log(`${folder}: first visit ${spread(first)}, return visit ${spread(again)}, ${(bytes / 1e6).toFixed(2)} MB`);
  server.close();
}
