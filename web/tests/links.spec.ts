import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { library, open, percent, test } from "./support.ts";

const STORED: { link: string }[] = JSON.parse(readFileSync(new URL("fixtures/links-1.json", import.meta.url), "utf8"));

test("the address holds the spot", async ({ page }) => {
  const first = page.getByRole("textbox", { name: "Player 1", exact: true });
  const equity = page.getByTestId("equity").first();
  const figure = (hand: string) => percent(library(`hr.equity(["${hand}", "KK"]).players[0].equity`));
  await open(page, { players: ["AA", "KK"], board: "" });
  await expect(equity).toContainText(figure("AA"));

  await test.step("Back undoes a run of typing, and Forward redoes it", async () => {
    await first.selectText();
    await first.pressSequentially("AKs");
    await expect(page).toHaveURL(/p=AKs&/);
    await page.goBack();
    await expect(first).toHaveValue("AA");
    await page.goForward();
    await expect(equity).toContainText(figure("AKs"));
  });

  await test.step("a damaged link is refused, and nothing is lost", async () => {
    const stored = await page.evaluate(() => JSON.stringify(localStorage));
    await page.goto(`./#${STORED[0].link.slice(0, 40)}`);
    await expect(page.getByRole("alert")).toContainText("cut short");
    await expect(first).toHaveValue("AKs");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);
  });

  await test.step("an edit reaches the address after the browser has refused it", async () => {
    await open(page, { players: ["AA", "KK"], board: "" });
    await page.evaluate(() => {
      history.pushState = () => {
        throw new DOMException("Attempt to use history.pushState() too often", "SecurityError");
      };
    });
    await first.fill("QQ");
    await expect(equity).toContainText(figure("QQ"));
    await page.evaluate(() => Reflect.deleteProperty(history, "pushState"));
    await expect(page).toHaveURL(/p=QQ&/);
    await page.goBack();
    await expect(first).toHaveValue("AA");
  });

  await test.step("text from a link stays text", async () => {
    const markup = "<img src=x>";
    await open(page, { players: [markup, "KK"] });
    await expect(first).toHaveValue(markup);
    await expect(first).toHaveAttribute("aria-invalid", "true");
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  });
});
