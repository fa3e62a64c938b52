import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, open, percent, test } from "./support.ts";

const THREE = readFileSync(resolve(import.meta.dirname, "../../docs/hands/pokerstars.txt"), "utf8");
const [ALL_IN, FOLDED] = THREE.split("\n\n\n");
const MARKUP = "<img src=x onerror=alert(1)>";

function choose(page: Page, files: Record<string, Buffer>) {
  const chosen = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" }));
  return page.getByLabel("Hand history files").setInputFiles(chosen);
}

test("a pasted hand is replayed, and opens in the calculator", async ({ page }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const view = page.getByRole("tabpanel");
  const box = page.getByLabel("Or paste a hand history");
  await open(page, {}, { view: "hands" });
  await expectAccessible(page);

  await test.step("text that cannot be read stays in its box", async () => {
    await box.fill(ALL_IN.slice(0, 400));
    await button("Read the text").click();
    await expect(view).toContainText("line 1 of the pasted text: hand 101: it is cut short");
    await expect(box).toHaveValue(ALL_IN.slice(0, 400));
  });

  await test.step("the user's hand takes the place of the example", async () => {
    await button("Try an example").click();
    await expect(view.getByRole("heading")).toHaveText("3 made-up hands");
    await view.getByText("Use your own hands").click();
    await box.fill(ALL_IN.replaceAll("West", MARKUP));
    await button("Read the text").click();
    await expect(view.getByRole("heading").first()).toHaveText("1 hand");
    await expect(view).toContainText("Hero wins");
    await expect(view).toContainText("<img src=x");
    await expect(view.locator("img")).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step("nine spades make a flush, and six other cards a straight", async () => {
    await expect(view).toContainText(percent(15 / 44));
    await button("Open in the calculator: turn").click();
    await expect(page.getByTestId("equity").first()).toContainText(percent(15 / 44));
    await page.goBack();
    await expect(view).toContainText("PokerStars hand 101");
  });
});

test("many hands give a list and a player's luck", async ({ page }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const view = page.getByRole("tabpanel");
  const firstHand = view.getByRole("rowheader").first();
  const folds = Array.from({ length: 1000 }, (_, number) => FOLDED.replace("#102", `#${500 + number}`)).join("\n\n");
  await open(page, {}, { view: "hands" });
  await choose(page, {
    "a.txt": Buffer.from(`\ufeff${THREE}\n${ALL_IN.slice(0, 400)}`.replaceAll("\n", "\r\n"), "utf16le"),
    "b.txt.gz": gzipSync(folds),
  });
  await expect(view.getByRole("heading")).toHaveText("1,003 hands");
  await view.getByText("1 hand could not be read").click();
  await expect(view).toContainText(/of a.txt: hand 101: it is cut short/);
  await expectAccessible(page);

  await test.step("sorting and paging", async () => {
    await button("Equity").click();
    await expect(firstHand).toHaveText("103");
    await button("Hand").click();
    await button("Last page").click();
    await expect(view.getByRole("rowheader")).toHaveText(["1497", "1498", "1499"]);
    await button("Open hand 1498").click();
    await button("Back to the list").press("Enter");
    await expect(button("Open hand 1498")).toBeFocused();
    await button("Open hand 1499").click();
    await expect(view).toContainText("PokerStars hand 1499");
    await page.goBack();
    await expect(button("Open hand 1499")).toBeFocused();
  });

  await test.step("a bad file, a second drop and another tab lose nothing", async () => {
    await choose(page, { "photo.png": Buffer.from([137, 80, 78, 71, 0, 0, 0, 255]) });
    await expect(view).toContainText("photo.png holds no hand history");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "again.txt"));
      return transfer;
    }, THREE);
    await page.getByRole("tab", { name: "Result" }).click();
    await view.dispatchEvent("drop", { dataTransfer });
    await expect(view).toContainText("3 hands were here already");
    await expect(view.getByRole("heading")).toHaveText("1,003 hands");
    await expect(firstHand).toHaveText("1497");
  });

  await test.step("luck", async () => {
    await button("Luck").click();
    await expect(view).toContainText("In 2 all-ins, Hero won 1.00 pots");
    await expectAccessible(page);
    await page.getByLabel("Whose cards and luck").selectOption({ label: "West (1 hand)" });
    await expect(view).toContainText(`West won 0.00 pots, where the cards were worth ${(29 / 44).toFixed(2)}`);
    await button("Open hand 101").click();
    await expect(view).toContainText("PokerStars hand 101");
  });

  await button("Remove all").click();
  await expect(button("Try an example")).toBeVisible();
  await button("Undo").click();
  await expect(view.getByRole("heading")).toHaveText("1,003 hands");
});
