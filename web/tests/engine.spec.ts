import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { library, open, percent, rules, test } from "./support.ts";

test("the whole download is under 7 MB compressed", () => {
  const entries = readdirSync(resolve(import.meta.dirname, "../dist"), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  expect(size).toBeGreaterThan(5e6);
  expect(size).toBeLessThan(7e6);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the layout comes before the engine, and a failed download can be tried again", async ({ page, context }) => {
    let cut = () => {};
    const held = new Promise<void>((resolve) => (cut = resolve));
    await context.route("**/handrank.bin", (route) => held.then(() => route.abort()), { times: 1 });
    await page.goto("./");
    await expect(page.getByRole("textbox", { name: "Player 1", exact: true })).toHaveValue("Ah Kh");
    await expect(page.getByRole("progressbar").first()).toBeVisible();
    cut();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("equity").first()).toContainText("%");
  });
});

test("long work gives way, and one visit is enough to work offline", async ({ page, context }) => {
  const equity = page.getByTestId("equity").first();
  const [aces, queens] = library<number[]>(`[hr.equity([h, "KK"]).players[0].equity for h in ("AA", "QQ")]`);
  await open(page, { players: ["AA", "KK"], board: "" });
  await expect(equity).toContainText(percent(aces));

  await test.step("an old answer goes at once, and new input stops the work", async () => {
    await open(page, { rules: { ...rules("omaha8"), wild: "2" }, players: Array(9).fill(""), board: "" });
    await expect(page.locator('[role="progressbar"][aria-valuenow]').first()).toBeAttached();
    await expect(page.getByText(percent(aces))).toHaveCount(0);
    await open(page, { players: ["QQ", "KK"], board: "" });
    await expect(equity).toContainText(percent(queens));
  });

  await test.step("offline", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await expect(equity).toContainText(percent(queens));
  });
});
