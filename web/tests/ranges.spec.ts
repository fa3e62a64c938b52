import { expect } from "@playwright/test";
import { centreOf, swipe } from "./gestures.ts";
import { expectAccessible, library, open, rules, test } from "./support.ts";

test.use({ hasTouch: true, viewport: { width: 1360, height: 1000 } });

test("the grid and the text stay in step", async ({ page }) => {
  const box = page.getByRole("textbox", { name: "Range", exact: true });
  const grid = page.getByRole("grid", { name: "Starting hands" });
  const held = grid.getByRole("gridcell", { selected: true });
  const size = page.locator(".editor-size");
  const cell = (name: string) => grid.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
  const button = (name: string) => page.locator(".editor").getByRole("button", { name, exact: true });
  const centre = (name: string) => centreOf(cell(name));
  const drag = async (from: string, to: string) => {
    await cell(from).hover();
    await page.mouse.down();
    await cell(to).hover();
    await page.mouse.up();
  };
  const start = async (text: string, game = "holdem") => {
    await open(page, { rules: rules(game), players: ["", text], board: "" }, { view: "range" });
    await expect(box).toHaveValue(text);
    await expect(size).toContainText(text ? "combo" : "random hand");
  };

  await test.step("typing fills the grid, and a slip keeps the last good range", async () => {
    await start("KK+, AKs:0.5");
    await expect(held).toHaveText(["AA", "AKs 50%", "KK"]);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    await box.fill("KK+, AKz");
    await expect(box).toHaveAttribute("aria-invalid", "true");
    await expect(grid).toHaveAttribute("aria-busy", "true");
    await expect(held).toHaveCount(3);
    await box.fill("10♥ 9h");
    await expect(held).toHaveText(["T9s 25%"]);
  });

  await test.step("a fast stroke skips nothing, erases from a held square, and is one step back", async () => {
    await start("");
    await drag("AA", "22");
    await expect(box).toHaveValue("22+");
    await drag("22", "99");
    await expect(box).toHaveValue("TT+");
    await page.goBack();
    await expect(held).toHaveCount(13);
    await page.goBack();
    await expect(box).toHaveValue("");
  });

  await test.step("keys, weights and suits", async () => {
    await button("50%").click();
    await cell("AA").focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await expect(box).toHaveValue("AKs:0.5");
    await expect(grid.locator("[tabindex='0']")).toHaveCount(1);
    await button("Clear").click();
    await button("100%").click();
    await button("Hearts").click();
    await cell("AQs").click();
    await expect(box).toHaveValue("AhQh");
    await button("AsQs 0%").click();
    await expect(size).toContainText("2 combos");
    await button("Any").click();
  });

  await test.step("the slider writes the top percent, and follows other text", async () => {
    await page.getByLabel("Top percent").fill("15");
    await expect(box).toHaveValue("15%");
    await expect(size).toContainText(`${library<number>("len(hr.Range('15%'))")} combos`);
    await box.fill("22+");
    await expect(page.getByLabel("Top percent")).toHaveValue(`${Math.round((100 * 78) / 1326)}`);
  });

  await test.step("a late reply leaves newer typing alone", async () => {
    await box.evaluate((text: HTMLTextAreaElement) => {
      document.querySelector(".grid [tabindex='0']")?.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
      text.value = "72o";
      text.dispatchEvent(new InputEvent("input"));
    });
    await expect(size).toContainText("12 combos");
    await expect(box).toHaveValue("72o");
    await expect(held).toHaveText(["72o"]);
  });

  await test.step("a finger paints on a phone", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await start("");
    await grid.scrollIntoViewIfNeeded();
    await swipe(page, await centre("AA"), await centre("AQs"), await centre("QQ"));
    await expect(held).toHaveText(["AA", "AKs", "AQs", "KQs", "QQ"]);
    await expect(size).toContainText("24 combos");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  await test.step("the count is before and after the cards that are out, and a warning is by the text", async () => {
    await open(page, { players: ["Ah Kh", "QQ+, T9s+"], board: "Qh 7h 2c" }, { view: "range" });
    await expect(box).toHaveAccessibleDescription(/T9s\+/);
    await box.fill("QQ+");
    await expect(size).toHaveText("18 combos, 1.4%; 9 after the cards that are out");
    await expect(page.locator(".player").last()).toContainText("18 combos; 9 after the cards that are out");
  });

  await test.step("a short deck has nine ranks", async () => {
    await start("random", "short-deck");
    await expect(size).toHaveText("630 combos, 100.0%");
    await expect(grid.getByRole("gridcell", { disabled: false })).toHaveCount(81);
  });

  await test.step("Omaha is typed, with examples", async () => {
    await start("KK", "omaha");
    await expect(grid).toHaveCount(0);
    await button("AA$ds double-suited aces").click();
    await expect(size).toContainText(`${library<number>("len(hr.Range('AA$ds', game='omaha'))")} combos`);
  });
});
