import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, library, open, percent, rules, test } from "./support.ts";

const RANGE = "QQ+,AKs,77,98s";

test.slow(); // axe takes long over tables of many rows

function study(page: Page) {
  return page.locator(".study");
}

/** The figures in the row with this label, in an answer that is current. */
function figures(page: Page, label: string | RegExp) {
  const header = page.getByRole("rowheader", { name: label, exact: true });
  return page.locator('.study-answer[aria-busy="false"] tr').filter({ has: header }).first().getByRole("cell");
}

async function download(page: Page, format: string): Promise<Buffer> {
  const saving = page.waitForEvent("download");
  await study(page)
    .getByRole("button", { name: `Download ${format}` })
    .first()
    .click();
  return readFileSync(await (await saving).path());
}

/** Light on a wide screen, and dark on a phone. */
async function expectWellLaidOut(page: Page): Promise<void> {
  for (const [colorScheme, width] of [
    ["light", 1360],
    ["dark", 320],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const cutOff = await page
      .locator(".study .bars")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(cutOff).toBe(0);
    await expectAccessible(page);
  }
  await page.setViewportSize({ width: 1360, height: 900 });
}

test("a range is narrowed, and compared with another", async ({ page }) => {
  const flopFilter = page.getByLabel("Flop filter");

  await test.step("it hits the board as the library says", async () => {
    const filters = [{}, { river: "set" }]; // the board has not reached the river
    await open(page, { players: ["random", RANGE], board: "Ks7h6h" }, { view: "hits", filters });
    const pairs = library<number>(`hr.breakdown("${RANGE}", board="Ks7h6h").made["PAIR"]`);
    await expect(figures(page, "Pair").first()).toHaveText(String(pairs));
    await expect(page.getByLabel("River filter")).toHaveCount(0);
  });

  await test.step("a bad filter is marked at its box", async () => {
    await flopFilter.fill("top pear");
    await expect(flopFilter).toHaveAccessibleDescription(/^'top pear' is not a word/);
    await expect(study(page).getByRole("table")).toHaveCount(0);
  });

  await test.step("a chip filters, and what is left can become the range", async () => {
    await open(page, { players: ["AdKd", RANGE], board: "Ks7h6h" }, { view: "hits" });
    await page.getByRole("button", { name: "top pair+" }).click();
    await expect(flopFilter).toHaveValue("top pair+");
    const left = `hr.narrow("${RANGE}", "top pair+", board="Ks7h6h", dead="AdKd")`;
    const [combos, equity] = library<[number, number]>(
      `[len(${left}), hr.equity(["AdKd", ${left}], board="Ks7h6h").players[0].equity]`,
    );
    await expect(figures(page, /^Flop/)).toHaveText(["top pair+", String(combos), /\d/, percent(equity)]);
    await expectWellLaidOut(page);
    await page.getByRole("button", { name: "Make what is left" }).click();
    await expect(figures(page, /^Flop/)).toHaveText(["all", String(combos), /^[1-9]/, percent(equity)]);
    await expect(page.getByRole("button", { name: "Make what is left" })).toHaveCount(0);
    await expect(study(page).locator(":focus")).toHaveCount(1);
  });

  await test.step("Omaha has chips of its own", async () => {
    await open(page, { rules: rules("omaha"), players: ["", "KQT9"], board: "Js8s2c" }, { view: "hits" });
    await page.getByRole("button", { name: "wrap" }).click();
    const wraps = library<number>(`len(hr.narrow("KQT9", "wrap", board="Js8s2c", game="omaha"))`);
    await expect(figures(page, /^Flop/)).toHaveText(["wrap", String(wraps)]);
  });

  await test.step("two ranges have curves, and the grid has every hand", async () => {
    await open(
      page,
      { players: ["JJ+", "15%"], board: "Ks7h6h2d" },
      { view: "compare", seats: { compare: { player: 1, against: 0 } } },
    );
    const equity = library<number>(`hr.equity(["15%", "JJ+"], board="Ks7h6h2d").players[0].equity`);
    await expect(figures(page, "Player 2").first()).toHaveText(percent(equity, 1));
    const place = page.getByRole("slider", { name: "Place in each range" });
    await place.press("Home");
    const best = library<number>(`hr.equity(["KK", "JJ+"], board="Ks7h6h2d").players[0].equity`);
    await expect(place).toHaveAttribute("aria-valuetext", new RegExp(`^0%: Player 2 ${percent(best, 1)}`));
    await page.getByText("Every starting hand against Player 1").click();
    const aces = library<number>(`hr.grid("JJ+", board="Ks7h6h2d")["AA"]`);
    await expect(page.getByRole("cell", { name: `AA: ${percent(aces, 1)}` })).toBeVisible();
    await expectWellLaidOut(page);
  });

  await test.step("the short picture downloads as SVG, and as PNG at twice the size", async () => {
    const svg = (await download(page, "SVG")).toString();
    expect(svg).toMatch(/8 of \d+ rows/);
    const size = /<svg [^>]*width="(\d+)" height="(\d+)"/.exec(svg)?.slice(1) ?? [];
    const png = await download(page, "PNG");
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size.map((side) => 2 * Number(side)));
    expect(png.length).toBeGreaterThan(30_000); // a blank one is far smaller
  });
});

test("the next card, every flop and what to hold", async ({ page }) => {
  const example = page.getByRole("button", { name: "Load an example" });

  await test.step("with no card to come there is an example of the next card and outs", async () => {
    await open(page, { board: "Qh 7h 2c 3d 9s" }, { view: "next" });
    await example.click();
    const after = library<number>(`hr.equity(["AhKh", "QsJd"], board="Qh7h2cAs").players[0].equity`);
    await expect(page.getByRole("cell", { name: `A♠: ${percent(after, 1)}` })).toBeVisible();
    const outs = library<number>(`len(hr.outs(["AhKh", "QsJd"], board="Qh7h2c")[0])`);
    await expect(study(page).getByRole("listitem").first()).toContainText(`${outs} outs`);
    await expectWellLaidOut(page);
  });

  await test.step("a mistake at the table takes the figures away", async () => {
    await open(page, { board: "Qh 7h 2x" }, { view: "next" });
    await expect(study(page)).toContainText("'2x'");
    await expect(study(page).getByRole("table")).toHaveCount(0);
  });

  await test.step("every flop leaves the board out", async () => {
    await open(page, { players: ["AhKh", "7h7d"] }, { view: "flops", seats: { flops: { player: 1, against: null } } });
    await expect(figures(page, "Set")).toHaveText(percent(library(`hr.flops("7h7d").features["set"]`)));
    await expect(study(page)).toContainText("The table's board is left out.");
    await expectWellLaidOut(page);
  });

  await test.step("holds go by equity, strength or a pay table", async () => {
    await open(page, {}, { view: "holds" });
    await example.click();
    const best = (playing: string, figure: string) =>
      library<number>(`hr.holds("Ks7d5c3h2s", ${playing})[0].${figure}`);
    const shown = study(page).locator("tbody tr").first().getByRole("cell").nth(1);
    await expect(shown).toHaveText(percent(best(`game="2-7", against=["8c6d4d2c"]`, "equity")));
    await page.getByLabel("Rank by").selectOption("strength");
    await expect(shown).toHaveText(percent(best(`game="2-7"`, "strength")));
    await expect(study(page)).not.toContainText("--");
    await open(page, { rules: rules("five-card"), players: ["Ks7d5c3h2s", "99+, AJs+, KQs, AQo+"] }, { view: "holds" });
    await expect(page.getByRole("textbox", { name: "Player 2", exact: true })).toHaveAttribute("aria-invalid", "true");
    await page.getByLabel("Rank by").selectOption("Jacks 9/6");
    await expect(shown).toHaveText(best(`pays="jacks-9/6"`, "value").toFixed(4));
    await expectWellLaidOut(page);
  });
});

test("video poker is within reach of hold'em, and leaves its table alone", async ({ page }) => {
  const best = figures(page, /./).last();
  await open(page, { players: ["AhKh", "QQ"] });
  await page.getByRole("tab", { name: "Video poker" }).click();
  await page.getByLabel("Your five cards").fill("As Ks Qs Js Ts");
  await expect(best).toHaveText("800.0000");
  await expect(page.getByRole("textbox", { name: "Player 1", exact: true })).toHaveValue("AhKh");
  await page.getByLabel("Your five cards").fill("As Ks");
  await expect(page.getByLabel("Your five cards")).toHaveAccessibleDescription(/all 5 cards/);
  await open(page, { players: ["AsKsQsJsTs", ""] }, { view: "holds", rankBy: "jacks-9/6" });
  await expect(best).toHaveText("800.0000");
});

test("Compare warns of the draws that it leaves out, and shortens a long list", async ({ page }) => {
  const lowball = { rules: rules("deuce-to-seven"), players: ["7d5c3h2s", "9c8d6d4c2c"], draws: 3 };
  await open(page, lowball, { view: "compare" });
  await expect(study(page)).toContainText("These are not the table's equities.");
  await page.getByRole("button", { name: "Set Draws left to 1" }).click();
  await expect(figures(page, "Player 1").first()).toHaveText("27.9%"); // 12 outs in 43 cards
  await expect(study(page)).not.toContainText("one draw only");

  await open(page, { players: ["AhKd", "25%"], board: "Kh9h4c" }, { view: "compare" });
  const rows = study(page).locator("tbody").last().getByRole("row");
  await expect(rows).toHaveCount(15);
  await page.getByRole("button", { name: /^Show all/ }).click();
  await expect(rows.nth(40)).toBeVisible();
});

test("one table, one truth", async ({ page }) => {
  const tab = (name: string) => page.getByRole("tab", { name, exact: true });
  const three = { players: ["AhKd", "25%", "9s9d"], board: "Kh9h4c" };
  const spot = `"AhKd", "25%", "9s9d"`;

  await test.step("Board hits and Compare count a third player", async () => {
    await open(page, three, { view: "hits" });
    const equities = library<number[]>(`[each.equity for each in hr.equity([${spot}], board="Kh9h4c").players]`);
    await expect(figures(page, /^Flop/).last()).toHaveText(percent(equities[0]));
    await tab("Compare").click();
    await expect(figures(page, "Player 3").first()).toHaveText(percent(equities[2], 1));
  });

  await test.step("a level has its line and its combos", async () => {
    await page.getByLabel("Equity level").fill("20");
    const above = library<string>(`str(hr.compare(${spot}, board="Kh9h4c")[1].combos_above(0.2))`);
    await expect(page.getByLabel("Player 2 over 20%")).toHaveValue(above.replaceAll(",", ", "));
    await expect(page.locator(".curves-level")).toHaveAttribute("d", "M0 80H100");
    await page.getByRole("combobox", { name: "Against" }).selectOption("1");
    await expect(study(page)).toContainText("Player 3 is left out.");
  });

  await test.step("each view keeps its own player", async () => {
    await tab("Next card").click();
    await expect(page.getByLabel("Equity of")).toHaveValue("0");
    await page.getByLabel("Equity of").selectOption("2");
    await tab("Board hits").click();
    await expect(study(page).getByRole("combobox", { name: /^Range/ })).toHaveValue("1");
    await tab("Next card").click();
    await expect(page.getByLabel("Equity of")).toHaveValue("2");
  });

  await test.step("a download has the players and the filter in full", async () => {
    const flop = "second pair+, flush draw & gutshot, overcards:0.25";
    await open(page, three, { view: "hits", filters: [{}, { flop }] });
    await expect(study(page)).toContainText("What is left of Player 2's range");
    const svg = (await download(page, "SVG")).toString();
    for (const line of ["Player 2: 25%", "Player 3: 9s9d", flop.replace("&", "&amp;")]) expect(svg).toContain(line);
  });

  await test.step("Omaha is over flops of the user's own, with a bar for each player", async () => {
    const omaha = { rules: rules("omaha"), players: ["AsAhKsQh", "JdTd9c8c"] };
    await open(page, omaha, { view: "flops", flops: "Js9s2c:2\n7c7d2h" });
    const equity = library<number>(
      `hr.flops("AsAhKsQh", against="JdTd9c8c", game="omaha", only={"Js9s2c": 2, "7c7d2h": 1}).equity`,
    );
    await expect(figures(page, "Player 1").first()).toHaveText(percent(equity, 1));
    await expect(page.getByRole("rowheader", { name: "Pair", exact: true }).locator(".track > *")).toHaveCount(2);
    await expectWellLaidOut(page);
  });

  await test.step("no figure of the last table is left while the next is worked out", async () => {
    await open(page, { rules: rules("omaha"), players: ["AA", "25%"] }, { view: "flops" });
    await expect(study(page)).toContainText("Working it out");
    expect(await study(page).locator("table").count()).toBe(0);
  });

  await test.step("only the views that suit the game have a tab", async () => {
    await open(page, { rules: rules("razz"), players: ["A23", ""] });
    await expect(page.getByRole("tab")).toHaveText(["Result", "Range", "Compare", "Video poker", "Ask", "Hands"]);
  });
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a question is asked", async ({ page }) => {
    const question = page.getByRole("combobox", { name: "Question" });
    const chance = study(page).getByRole("rowheader");
    const inFigures = (call: string) => `${(100 * library<number>(`hr.chance(${call}).chance`)).toPrecision(4)}%`;
    await open(page, { players: ["AhKh", "QsQd"], board: "Qh7h2c" }, { view: "ask" });
    const spot = `["AhKh", "QsQd"], board="Qh7h2c"`;

    await test.step("from a worked question", async () => {
      await page.getByRole("button", { name: "makes a flush or better" }).tap();
      await expect(question).toHaveValue("p1: flush+");
      await expect(chance).toHaveText(inFigures(`"p1: flush+", ${spot}`));
    });

    await test.step("with the words on offer, by keyboard", async () => {
      await question.fill("p2");
      await question.press("ArrowDown");
      await question.press("Enter");
      await question.pressSequentially("full");
      await question.press("ArrowDown");
      await question.press("Tab");
      await expect(question).toHaveValue("p2: full house");
      await expect(question).toBeFocused();
      await expect(chance).toHaveText(inFigures(`"p2: full house", ${spot}`));
    });

    await test.step("and by touch", async () => {
      const given = page.getByRole("combobox", { name: "Given" });
      await given.tap();
      await page.getByRole("option", { name: /^board:/ }).tap();
      await expectAccessible(page);
      await page.getByRole("option", { name: /^pair on turn/ }).tap();
      await expect(given).toBeFocused();
      await expect(chance).toHaveText(inFigures(`"p2: full house", ${spot}, given="board: pair on turn"`));
      await expect(page).toHaveURL(/given=board%3A\+pair\+on\+turn/);
      await expectWellLaidOut(page);
    });

    await test.step("on a phone the worked questions are a list", async () => {
      await page.setViewportSize({ width: 320, height: 700 });
      await expect(page.getByRole("group", { name: "Worked questions" })).toBeHidden();
      await page.getByRole("combobox", { name: "How often" }).selectOption("the pot is split");
      await expect(question).toHaveValue("anyone: splits");
    });

    await test.step("the start of a word is not called a mistake", async () => {
      await question.fill("p1: flu");
      await expect(study(page)).toContainText("Finish the question");
    });

    await test.step("a mistake is marked at its box", async () => {
      await question.fill("p3: wins");
      await expect(question).toHaveAccessibleDescription(/needs 3 players.*add a player/);
      await expect(chance).toHaveCount(0);
    });
  });
});
