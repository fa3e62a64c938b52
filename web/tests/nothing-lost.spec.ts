/** Nothing is lost or changed unasked. Each step checks softly, so that one visit reports every fault. */
import { expect as strict, type Page } from "@playwright/test";
import { bringToMiddle, centreOf, doubleClick, doubleTap, stopFlick, swipe } from "./gestures.ts";
import { open, rules, test } from "./support.ts";

const expect = strict.configure({ soft: true, timeout: 15_000 });
const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const settled = (page: Page) => strict(page.getByTestId("equity").first()).toContainText("%");
const hasFocus = (page: Page) => page.evaluate(() => document.activeElement !== document.body);

test("with a mouse and keys", async ({ page }) => {
  const ranges = ["One", "Two", "Three"].map((name) => ({ name, game: "holdem", text: "JJ+" }));
  const file = {
    format: "handrank-ranges",
    version: 1,
    ranges: [...ranges, { name: "Aces", game: "omaha", text: "AA" }],
  };
  await page.addInitScript((text) => localStorage.setItem("handrank-ranges", text), JSON.stringify(file));
  const saved = page.getByRole("region", { name: "Saved ranges" });
  const names = saved.locator("li b");
  const game = page.getByLabel("Game", { exact: true });
  const deck = page.getByRole("dialog");
  await open(page, { players: ["Ah Kh", "QQ+"] }, { view: "range" });
  await settled(page);

  await test.step("a double click deletes one range, and Undo goes back through every deletion", async () => {
    await doubleClick(button(page, "Delete One"));
    await expect(names).toHaveText(["Two", "Three", "Aces"]);
    await button(page, "Delete Three").click();
    await doubleClick(button(page, "Undo"));
    await expect(names).toHaveText(["Two", "Three", "Aces"]);
    await button(page, "Undo").press("Enter");
    await expect(names).toHaveText(["One", "Two", "Three", "Aces"]);
    expect(await hasFocus(page)).toBe(true);
    await button(page, "Delete Two").click();
    await doubleClick(button(page, "Put back Two"));
    await expect(names).toHaveText(["One", "Two", "Three", "Aces"]);
    await expect(box(page, "Range")).toHaveValue("QQ+");
  });

  await test.step("Replace saves the text as it is then", async () => {
    await saved.getByLabel("Name").fill("One");
    await button(page, "Save").click();
    await expect(saved.getByRole("status")).toContainText("Replace it?");
    await box(page, "Range").fill("KK+");
    await button(page, "Replace").click();
    await expect(saved.getByRole("listitem").first()).toContainText("KK+");
  });

  await test.step("Use says what it did, and asks before it changes the game", async () => {
    await button(page, "Use Two").click();
    await expect(saved.getByRole("status")).toContainText("Player 2 now has “Two”");
    await box(page, "Range").fill("QQ");
    await expect(saved.getByRole("status")).not.toContainText("now has");
    await expect(page.locator(".painter-label").first()).toHaveText("Top percent0.5%");
    await button(page, "Use Aces").click();
    await expect(button(page, "Switch game")).toBeFocused();
    await expect(saved.getByRole("status")).toContainText("saved for Omaha");
    await expect(game).toHaveValue("holdem");
    await button(page, "Use it here").click();
    await expect(box(page, "Range")).toHaveValue("AA");
    await expect(button(page, "Use Aces")).toBeFocused();
    await expect(game).toHaveValue("holdem");
  });

  await test.step("lines stay lines", async () => {
    await box(page, "Range").fill("AA\nKK");
    await box(page, "Player 2").press("ControlOrMeta+End");
    await page.keyboard.type(",JJ");
    await expect(box(page, "Range")).toHaveValue("AA\nKK,JJ");
  });

  await test.step("the boards outlast a walk through the games, and Deal keeps them", async () => {
    await open(page, { players: ["Ah Kh", "Qs Qd"], boards: ["3h", ""], dead: "9c" });
    await game.focus();
    while ((await game.inputValue()) !== "stud") await page.keyboard.press("ArrowDown");
    await expect(box(page, "Board")).toHaveCount(0);
    await settled(page);
    await game.selectOption("holdem");
    await expect(box(page, "Board")).toHaveValue("Qh 7h 2c");
    await expect(box(page, "Board 1")).toHaveValue("3h");
    await button(page, "Deal").click();
    await expect(box(page, "Board 2")).toHaveValue(/^\w\w \w\w$/);
    await expect(box(page, "Dead cards")).toHaveValue("9c");
  });

  await test.step("a pick mends a typo, and Cancel or Escape gives back a range", async () => {
    await open(page, { players: ["Ah Kh", "QQ+"], board: "Qh 7x 2c" });
    await button(page, "Pick cards for board").click();
    await deck.getByRole("button", { name: "seven of hearts" }).click();
    await button(page, "Done").press("Enter");
    await expect(box(page, "Board")).toHaveValue("Qh 2c 7h");
    await button(page, "Pick cards for player 2").click();
    await deck.getByRole("button", { name: "two of spades" }).click();
    await button(page, "Cancel").click();
    await expect(box(page, "Player 2")).toHaveValue("QQ+");
    await button(page, "Pick cards for player 2").press("Enter");
    await deck.getByRole("button", { name: "two of spades" }).press("Enter");
    await expect(box(page, "Player 2")).toHaveValue("2s");
    await page.keyboard.press("Escape");
    await expect(box(page, "Player 2")).toHaveValue("QQ+");
  });

  await test.step("the focus follows the players, and a cleared table keeps no filters", async () => {
    await open(page, { players: ["AA", "KK", "JJ"] }, { filters: [{}, { flop: "overpair" }] });
    await button(page, "Add a player").press("Enter");
    await expect(box(page, "Player 4")).toBeFocused();
    await expect(box(page, "Player 4")).toBeInViewport();
    await button(page, "Remove player 4").press("Enter");
    await expect(box(page, "Player 3")).toBeFocused();
    await expect(page).toHaveURL(/overpair/);
    await button(page, "Clear the table").click();
    await expect(page).not.toHaveURL(/overpair/);
  });

  await test.step("a double click removes one player or board, and the focus stays on the page", async () => {
    await open(page, { players: ["AA", "KK", "JJ", "TT"], boards: ["3d", "4d", "5d", "6d"] });
    await settled(page);
    await doubleClick(button(page, "Remove player 1"));
    await expect(page.getByTestId("equity")).toHaveCount(3);
    await doubleClick(button(page, "Remove board 1"));
    await expect(box(page, "Board 3")).toHaveValue("6d");
    for (const name of ["Remove player 3", "Remove board 3", "Remove board 2"]) {
      await button(page, name).press("Enter");
      await expect(button(page, name)).toHaveCount(0);
      expect(await hasFocus(page), name).toBe(true);
    }
    await open(page, { rules: rules("stud"), players: Array<string>(6).fill("") });
    await settled(page);
    await button(page, "Add a player").press("Enter");
    await expect(button(page, "Add a player")).toBeDisabled();
    await expect(page.locator(":focus")).toBeEnabled();
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 740 } });

  test("with a finger", async ({ page }) => {
    const range = box(page, "Range");
    const cell = (name: string) => page.getByRole("gridcell", { name, exact: true });
    const slider = page.getByLabel("Top percent");
    await open(page, { players: ["Ah Kh", "QQ+"] }, { view: "range" });
    await settled(page);

    await test.step("a double tap on a card's place only opens the deck", async () => {
      // The page is scrolled so that the place is just where the deck will have a free card.
      const slots = button(page, "Pick cards for player 2");
      await slots.tap();
      const card = await centreOf(page.getByRole("button", { name: "ace of diamonds" }));
      await page.keyboard.press("Escape");
      await page.evaluate((pixels) => scrollBy(0, pixels), (await centreOf(slots)).y - card.y);
      await doubleTap(page, card);
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(range).toHaveValue("QQ+");
    });

    await test.step("a scroll that starts on the grid or a slider only scrolls", async () => {
      for (const control of [cell("98o"), slider, page.getByLabel("Brush weight")]) {
        const { x, y } = await bringToMiddle(control);
        const before = await page.evaluate(() => scrollY);
        await swipe(page, { x, y }, { x: x + 6, y: y + 150 });
        expect(await page.evaluate(() => scrollY)).toBeLessThan(before - 50);
        await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
        await expect(range).toHaveValue("QQ+");
      }
      await expect(slider).toHaveValue("1");
      await expect(page.getByLabel("Brush weight")).toHaveValue("100");
    });

    await test.step("so does one that starts sideways, and a touch that stops it changes nothing", async () => {
      for (const control of [cell("98o"), slider]) {
        const { x, y } = await bringToMiddle(control);
        await swipe(page, { x, y }, { x: x + 11, y: y - 8 }, { x: x + 13, y: y - 20 }, { x: x + 14, y: y - 44 });
        await expect(range).toHaveValue("QQ+");
      }
      for (const control of [cell("98o"), slider]) await stopFlick(page, await bringToMiddle(control));
      await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
      await expect(range).toHaveValue("QQ+");
    });

    await test.step("a tap and a sideways drag still work", async () => {
      await cell("JJ").tap();
      await expect(range).toHaveValue("JJ+");
      const { x, y } = await bringToMiddle(slider);
      await swipe(page, { x, y }, { x: 389, y: y + 4 });
      await expect(range).toHaveValue("100%");
      await page.touchscreen.tap(x, y);
      await expect(range).toHaveValue(/^(49|50|51)%$/);
    });

    await test.step("a double tap adds one board", async () => {
      await doubleTap(page, await bringToMiddle(button(page, "Add a board")));
      await expect(page.getByRole("textbox", { name: /^Board \d/ })).toHaveCount(2);
    });
  });
});
