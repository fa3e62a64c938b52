import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { LinkError, readLink, writeLink } from "../src/state/link.ts";
import { DEFAULT_SPOT, type Spot } from "../src/state/spot.ts";
import { library, open, percent, test } from "./support.ts";

const STORED: { link: string; spot: Spot }[] = JSON.parse(
  readFileSync(new URL("fixtures/links-1.json", import.meta.url), "utf8"),
);

test("links of version 1 open whole", () => {
  for (const { link, spot } of STORED) {
    expect(readLink(link)).toEqual(spot);
    expect(readLink(writeLink(spot))).toEqual(spot);
  }
});

test("a link that was only encoded differently opens", () => {
  const { link, spot } = STORED[1];
  expect(readLink(link.replaceAll("+", "%20").replace("%24", "$"))).toEqual(spot);
});

test("a link that is cut anywhere, changed or newer is refused", () => {
  const { link } = STORED[0];
  for (let end = 0; end < link.length; end++) expect(() => readLink(link.slice(0, end))).toThrow(LinkError);
  expect(() => readLink(link.replace("Ah", "As"))).toThrow(/changed/);
  expect(() => readLink(link.replace("v=1", "v=2"))).toThrow(/newer/);
  expect(() => readLink(writeLink({ ...DEFAULT_SPOT, player: 5 }))).toThrow(/from 1 to 2/);
});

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

  await test.step("text from a link stays text", async () => {
    const markup = "<img src=x>";
    await open(page, { players: [markup, "KK"] });
    await expect(first).toHaveValue(markup);
    await expect(first).toHaveAttribute("aria-invalid", "true");
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  });
});
