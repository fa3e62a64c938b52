import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible, library, open, percent, rules, test } from "./support.ts";

const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const method = (page: Page) => page.getByRole("region", { name: "Calculator" }).getByRole("status");

/** `spot` is the arguments of the library's `equity`. */
async function expectEquity(page: Page, spot: string): Promise<void> {
  const shares = library<number[]>(`[player.equity for player in hr.equity(${spot}, seed=0).players]`);
  await expect(page.getByTestId("equity")).toHaveText(shares.map((share) => percent(share)));
}

function topOf(target: Locator): Promise<number> {
  return target.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));
}

async function expectToFit(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test("the calculator gives the library's numbers, and marks bad input", async ({ page }) => {
  await test.step("a first visit shows a worked spot", async () => {
    await page.goto("./");
    await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeVisible();
    await expect(box(page, "Player 1")).toHaveValue("Ah Kh");
    await expectEquity(page, "['AhKh', '99+,AJs+,KQs,AQo+'], board='Qh7h2c'");
    await expect(method(page)).toContainText("Exact");
    // Ace high beats three combos of ace-jack and ties with nine of ace-king, among the 51 that are left.
    const seats = page.getByRole("region", { name: "As it stands" }).getByRole("listitem");
    await expect(seats).toContainText([/Ace high.*Takes 14.7%.*Ends with.*Flush34.9%/, /Ahead now.*Takes 85.3%/]);
  });

  await test.step("eight five-card hands can always be dealt, and so can the game on show", async () => {
    await button(page, "Deal 8 five-card hands").click();
    await expect(page.getByTestId("equity")).toHaveCount(8);
    const hands = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seat) => box(page, `Player ${seat}`).inputValue()));
    expect(new Set(hands.join(" ").split(" ")).size).toBe(40);
    await expectEquity(page, `${JSON.stringify(hands)}, game='five-card'`);
    await open(page, { rules: rules("omaha") });
    await button(page, "Deal").click();
    await expect(box(page, "Player 2")).toHaveValue(/^(\w\w ){3}\w\w$/);
    await expect(box(page, "Board")).toHaveValue(/^(\w\w ){4}\w\w$/);
    await expect(button(page, "Deal 8 five-card hands")).toBeEnabled();
  });

  await test.step("bad input is marked where it was typed", async () => {
    await open(page, { players: ["Ah Kh", "QQ"] });
    await box(page, "Board").fill("Qh 7x");
    await expect(box(page, "Board")).toHaveAccessibleDescription(/'7x' in 'Qh 7x' is not a card/);
    await expect(page.getByTestId("equity")).toHaveText(["–", "–"]);
    await expect(box(page, "Player 2")).toHaveValue("QQ");
    await open(page, { players: ["Ah Kh", "QQ"], board: "Qh Qs Qd" });
    await expect(box(page, "Player 2")).toHaveAccessibleDescription(/Player 2/);
    await expect(box(page, "Player 1")).toHaveAttribute("aria-invalid", "false");
    await open(page, { players: ["Ah Qh", "JJ"] });
    await expect(box(page, "Player 1")).toHaveAccessibleDescription("QH is also on the board");
    await expect(box(page, "Board")).toHaveAccessibleDescription("QH is also in player 1's hand");
    await open(page, { rules: { ...rules("holdem"), wild: "z" } });
    await expect(page.getByRole("alert")).toContainText("'z' is not a rank");
  });

  await test.step("wild cards, with a joker", async () => {
    await open(page, { players: ["Joker Kh", "Qs Qd"], board: "Qh 7h 3c" });
    await box(page, "Wild ranks").fill("2");
    await page.getByLabel("Jokers").selectOption("1");
    await expectEquity(page, "['Joker Kh', 'QsQd'], board='Qh7h3c', game=hr.GAMES['holdem'].with_wilds('2', 1)");
  });

  await test.step("two boards", async () => {
    await open(page, { players: ["Ah Kh", "Qs Qd"] });
    await button(page, "Add a board").click();
    await box(page, "Board 2").fill("3h");
    await expectEquity(page, "['AhKh', 'QsQd'], board='Qh7h2c', boards=['', '3h']");
    await button(page, "Remove board 1").click();
    await expect(box(page, "Board")).toHaveValue("Qh 7h 2c 3h");
    await open(page, { players: ["Ah Kh", "Qs Qd"], board: "Qh 7h 2c 3h 9s", boards: ["", ""] });
    await expect(page.getByTestId("equity")).toHaveText(["100.00%", "0.00%"]);
  });

  await test.step("another game keeps the hands, and a sample gives its error", async () => {
    await open(page, { players: ["As Ad 7c", "Jh Th 8h", "2c 3c 4c"] });
    await page.getByLabel("Game", { exact: true }).selectOption("stud");
    await expectEquity(page, "['AsAd7c', 'JhTh8h', '2c3c4c'], game='stud'");
    await expect(method(page)).toContainText("Sampled");
    await expect(page.locator(".player").first()).toContainText("±0.");
  });

  await test.step("draws left, and cards to keep", async () => {
    await open(page, { players: ["Js 8d 6c 4h 2s", "7c 5d 3h 2d"] });
    await expect(page.locator("optgroup[label=Draw]")).toContainText("Deuce-to-seven lowball");
    await page.getByLabel("Game", { exact: true }).selectOption({ label: "Deuce-to-seven lowball" });
    await page.getByLabel("Draws left").selectOption("3");
    await page.getByLabel("Player 2 keeps").selectOption("7");
    await page.getByLabel("Player 2 then keeps").selectOption("9");
    await expectEquity(page, "['Js8d6c4h2s', '7c5d3h2d'], game='2-7', draws=3, keep=[None, '7/9']");
  });

  await test.step("hi/lo, and its showdown", async () => {
    await page.getByRole("button", { name: "Omaha hi/lo patterns" }).click();
    await expectEquity(page, "['A2$ds', 'AA'], board='4c5dKh9s', game='omaha8'");
    await page.getByRole("button", { name: "A split pot" }).click();
    await expect(page.getByTestId("equity")).toHaveText(["50.00%", "50.00%"]);
    const hands = page.getByRole("region", { name: "Showdown" }).getByRole("listitem");
    await expect(hands).toContainText([
      /Wins 1\/2.*Takes the high: Three of a kind, kings.*No low/,
      /Wins 1\/2.*Takes the low: 7-5 low/,
    ]);
    await expect(hands.last().getByRole("img")).toHaveCount(10);
    await expect(hands.first().getByRole("img", { name: "king of" })).toHaveCount(3);
  });
});

test("the calculator works by mouse and keyboard, on any screen", async ({ page }) => {
  const deck = page.getByRole("dialog");
  const card = (name: string) => deck.getByRole("button", { name });
  await open(page, { players: ["Ah Kh", ""], board: "" });
  await button(page, "Pick cards for board").click();

  await test.step("fast picks are all kept, and a card in use cannot be picked", async () => {
    await expect(card("two of clubs")).toBeEnabled();
    await expect(card("ace of hearts")).toBeDisabled();
    const names = [
      "queen of hearts",
      "ace of hearts",
      "ten of spades",
      "two of clubs",
      "ten of spades",
      "nine of clubs",
    ];
    await deck.evaluate((dialog, names) => {
      for (const name of names) dialog.querySelector<HTMLElement>(`button[aria-label="${name}"]`)?.click();
    }, names);
    await card("Next: dead cards").click();
    await expect(card("nine of clubs")).toBeDisabled();
    await card("Done").click();
    await expect(box(page, "Board")).toHaveValue("Qh 2c 9c");
  });

  await test.step("the deck and the tabs follow the arrow keys", async () => {
    await button(page, "Pick cards for player 2").press("Enter");
    await expect(card("ace of spades")).toBeFocused();
    const keys = ["Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Space", "ArrowRight", "Enter"];
    for (const key of keys) await page.keyboard.press(key);
    await card("Done").press("Enter");
    await expect(box(page, "Player 2")).toHaveValue("As Kd");
    await expect(button(page, "Pick cards for player 2")).toBeFocused();
    await page.getByRole("tab", { name: "Result" }).press("ArrowRight");
    await expect(page.getByRole("tab", { name: "Range", selected: true })).toBeFocused();
    await page.keyboard.press("Home");
  });

  await test.step("players come and go", async () => {
    await button(page, "Add a player").click();
    await box(page, "Player 3").fill("JJ");
    await expect(page.locator(".player").last()).toContainText("6 combos");
    await button(page, "Remove player 1").click();
    await expectEquity(page, "['AsKd', 'JJ'], board='Qh2c9c'");
    await expectAccessible(page);
  });

  await test.step("a showdown and the deck fit a phone, in the dark", async () => {
    await page.setViewportSize({ width: 320, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.getByRole("button", { name: "A split pot" }).click();
    await expect(page.getByRole("heading", { name: "Showdown" })).toBeVisible();
    await expectToFit(page);
    await expectAccessible(page);
    await button(page, "Pick cards for dead cards").click();
    await expect(card("two of clubs")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await card("Done").click();
  });

  await test.step("on a phone the answer stays in view as a hand is edited", async () => {
    await open(page, { players: ["Ah Kh", "Qs Qd", "Jc Jd"], board: "Qh 7h 2c 3h 9s" });
    await box(page, "Dead cards").fill("4c");
    await expect(page.getByRole("button", { name: "Player 1 wins: Flush" })).toBeInViewport({ ratio: 1 });
    await expectToFit(page);
  });

  await test.step("at 320 pixels the bar has every winner, and stud's cards keep to one line", async () => {
    const players = ["As2sQdJd", "Ad2dKcKh", "Ac2c9h9d", "Ah2h6c6d", "3s3hJsJh"];
    await open(page, { rules: rules("omaha8"), players, board: "", boards: ["4c5d7hKsTc", "3c3d9s8sTs"] });
    await expect(page.locator(".glance").getByText("P5 50.00%")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".player").last().locator(".badge")).toHaveText("Wins 1/2");
    await open(page, { rules: rules("stud"), players: ["As Ad 7c", ""], board: "" });
    const slots = button(page, "Pick cards for player 1").locator("> *");
    await expect(slots).toHaveCount(7);
    expect(await topOf(slots.last())).toBe(await topOf(slots.first()));
    await expectToFit(page);
  });

  await test.step("the players stay put as a long answer comes, and the lead does not wait for it", async () => {
    const players = ["8d 6c 4h 2s", "7c 5d 3h 2d", "9s 3c"];
    await open(page, { rules: rules("deuce-to-seven"), players, board: "", draws: 1 });
    await expect(page.getByText("With one draw")).toBeVisible();
    await page.getByLabel("Draws left").selectOption("3");
    const before = await topOf(page.locator(".player").last());
    const shown = page.locator('.result .result[aria-busy="false"]');
    await expect(shown.filter({ hasText: "Draws 3 cards", hasNotText: "Ends with" })).toBeVisible();
    await expect(page.getByRole("tabpanel").getByRole("progressbar")).toBeVisible();
    await expect(page.getByText("With three draws")).toBeVisible();
    expect(await topOf(page.locator(".player").last())).toBe(before);
    await open(page);
  });

  await test.step("a chosen theme is remembered", async () => {
    await button(page, "Switch to the light theme").click();
    await page.reload();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});
