import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { FIREFOX } from "./browsers.js";
import { library, linkTo, percent, rules } from "./support.ts";

test("Firefox works out an equity, stops long work, and reads hands", async ({ baseURL }) => {
  const browser = await launch(FIREFOX);
  try {
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.setDefaultTimeout(45_000);
    const click = (selector: string) => page.locator(selector).click();
    const textOf = (selector: string) =>
      expect.poll(() => page.evaluate((each) => document.querySelector(each)?.textContent ?? "", selector));
    const equity = '[data-testid="equity"]';

    await page.goto(
      baseURL + linkTo({ rules: { ...rules("omaha8"), wild: "2" }, players: Array(9).fill(""), board: "" }),
    );
    await page.waitForSelector('[role="progressbar"][aria-label="Working"][aria-valuenow]');
    // A worker that does not stop is replaced, which would give the right answer too, but late.
    await page.evaluate(() => (Worker.prototype.terminate = () => reportError(new Error("the worker was replaced"))));
    await page.evaluate((link) => (location.href = link), linkTo({ players: ["AA", "KK"], board: "" }));
    await textOf(equity).toContain(percent(library<number>(`hr.equity(["AA", "KK"]).players[0].equity`)));

    await click("#tab-hands");
    const chooser = await page.waitForSelector('.hands input[type="file"]');
    await chooser?.uploadFile(resolve(import.meta.dirname, "../../docs/hands/pokerstars.txt"));
    await click('[aria-label="Open hand 101"]');
    await click('[aria-label="Open in the calculator: turn"]');
    await textOf(equity).toContain(percent(15 / 44));
    await page.evaluate(() => history.back());
    await textOf('[role="tabpanel"]').toContain("PokerStars hand 101");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
