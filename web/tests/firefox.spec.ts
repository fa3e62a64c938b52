import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { library, open, percent, rules, test } from "./support.ts";

test("Firefox works out an equity, stops long work, and reads hands", async ({ page }) => {
  const equity = page.getByTestId("equity").first();
  const aces = library<number>(`hr.equity(["AA", "KK"]).players[0].equity`);
  let workers = 0;
  await page.exposeFunction("countWorker", () => workers++);
  await page.addInitScript(`Worker = class extends Worker { constructor(...all) { super(...all); countWorker(); } }`);

  await open(page, { rules: { ...rules("omaha8"), wild: "2" }, players: Array(9).fill(""), board: "" });
  await expect(page.locator('[role="progressbar"][aria-label="Working"][aria-valuenow]').first()).toBeAttached();
  await open(page, { players: ["AA", "KK"], board: "" });
  await expect(equity).toContainText(percent(aces));
  expect(workers, "the work stopped without a new worker").toBe(1);

  await page.getByRole("tab", { name: "Hands" }).click();
  await page
    .getByLabel("Hand history files")
    .setInputFiles(resolve(import.meta.dirname, "../../docs/hands/pokerstars.txt"));
  await page.getByRole("button", { name: "Open hand 101" }).click();
  await page.getByRole("button", { name: "Open in the calculator: turn" }).click();
  await expect(equity).toContainText(percent(15 / 44));
  await page.evaluate(() => history.back());
  await expect(page.getByText("PokerStars hand 101")).toBeVisible();
});
