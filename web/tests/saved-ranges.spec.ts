import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { merged, readRangeFile, readRanges, writeRanges } from "../src/ranges/rangeFile.ts";
import { expectAccessible, open, test } from "./support.ts";

const fixture = (name: string) => resolve(import.meta.dirname, `fixtures/ranges-${name}.json`);
const textOf = (name: string) => readFileSync(fixture(name), "utf8");
const fileOf = (ranges: unknown) => JSON.stringify({ format: "handrank-ranges", version: 1, ranges });
const range = (name: string, text = "AA") => ({ name, game: "holdem", text });
const stored = (page: Page) => page.evaluate(() => localStorage.getItem("handrank-ranges"));
const VERSION_1 = [
  range("Button ♠", "22+, A2s+, KQo:0.5"),
  { name: "<img src=x onerror=alert(1)>", game: "omaha", text: "AA$ds" },
  range("__proto__", "15%"),
];

test("version 1 reads the same however an editor saved it", async () => {
  const windows = textOf("1").replaceAll("\n", "\r\n");
  for (const text of [textOf("1"), windows, `\uFEFF${windows}`]) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      expect(await readRangeFile(new Blob([bytes]))).toEqual(VERSION_1);
    }
  }
  expect(writeRanges(VERSION_1)).toBe(textOf("1"));
});

test("a bad file is refused with its cause", async () => {
  const many = Array.from({ length: 1001 }, (_, number) => range(`${number}`));
  const causes = [
    [textOf("newer"), "version 2"],
    [textOf("cut-short"), "not JSON"],
    ["", "empty"],
    ["null", "format"],
    [fileOf({}), "no list"],
    [fileOf([range("a"), null]), 'range 2 has no "name"'],
    [fileOf([{ ...range("a"), text: 22 }]), 'range 1 has no "text"'],
    [fileOf([{ ...range("a"), note: "" }]), '"note"'],
    [fileOf([range("a".repeat(81))]), "80 characters"],
    [fileOf(many), "1,000 ranges"],
    [fileOf([]).padEnd(2_000_001), "2,000,000 characters"],
  ] as const;
  for (const [text, cause] of causes) await expect(readRangeFile(new Blob([text]))).rejects.toThrow(cause);
  await expect(readRangeFile(new Blob([Buffer.from(fileOf([range("é")]), "latin1")]))).rejects.toThrow("UTF-8");
  expect(readRanges(writeRanges(many.slice(1)))).toHaveLength(1000);
  expect(() => writeRanges(many)).toThrow("1,000 ranges");
});

test("a clash of names loses neither range, and a second import adds nothing", () => {
  const long = "a".repeat(80);
  const added = [range("a"), range("a", "KK"), range(long, "KK")];
  const all = merged([range("a"), range(long)], added);
  expect(all).toEqual([range("a"), range(long), range("a (2)", "KK"), range(`${long.slice(4)} (2)`, "KK")]);
  expect(merged(all, added)).toEqual(all);
});

test("ranges are saved, shared between tabs, exported and imported", async ({ page, context }) => {
  await open(page, { players: ["Ah Kh", "QQ+"] }, { view: "range" });
  const saved = page.getByRole("region", { name: "Saved ranges" });
  const box = page.getByRole("textbox", { name: "Range", exact: true });
  const names = saved.locator("li b");
  const notice = saved.getByRole("status");
  const press = (name: string) => saved.getByRole("button", { name, exact: true }).click();
  const choose = (name: string) => saved.locator("[type=file]").setInputFiles(fixture(name));
  const save = (name: string) =>
    saved
      .getByLabel("Name")
      .fill(name)
      .then(() => press("Save"));
  const downloaded = async (name: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
    return readFileSync(await download.path(), "utf8");
  };

  await test.step("saving over a name asks first, and a deletion can be undone", async () => {
    await save("__proto__");
    await expect(names).toHaveText(["__proto__"]);
    await box.fill("KK+");
    await save("__proto__");
    await expect(notice).toContainText("Replace it?");
    expect(await stored(page)).toContain("QQ+");
    await press("Replace");
    await press("Delete __proto__");
    await expect(names).toHaveCount(0);
    await press("Undo");
    await expect(saved.getByRole("listitem")).toContainText(["KK+"]);
  });

  await test.step("a refused import changes nothing", async () => {
    const before = await stored(page);
    for (const [name, cause] of Object.entries({ newer: "version 2", "cut-short": "not JSON", unreadable: "AKx+q" })) {
      await choose(name);
      await expect(notice).toContainText(cause);
      expect(await stored(page)).toBe(before);
    }
  });

  await test.step("an import keeps both of a name, as text, and exports again", async () => {
    await choose("1");
    const all = [range("__proto__", "KK+"), ...VERSION_1.slice(0, 2), range("__proto__ (2)", "15%")];
    await expect(names).toHaveText(all.map(({ name }) => name));
    await expect(saved.locator("img")).toHaveCount(0);
    expect(JSON.parse(await downloaded("Export"))).toEqual(JSON.parse(fileOf(all)));
    await press("Use <img src=x onerror=alert(1)>");
    await expect(box).toHaveValue("AA$ds");
    await expect(page).toHaveURL(/game=omaha/);
    await expectAccessible(page);
  });

  const other = await context.newPage();
  await other.route("**/other", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await other.goto("./other");
  const store = (tab: Page, text: string) =>
    tab.evaluate((text) => localStorage.setItem("handrank-ranges", text), text);

  await test.step("another tab's ranges are shown, and kept even before word of them comes", async () => {
    await store(other, fileOf([range("Heard")]));
    await expect(names).toHaveText(["Heard"]);
    await store(page, fileOf([range("Unheard")]));
    await save("Mine");
    await expect(names).toHaveText(["Unheard", "Mine"]);
  });

  await test.step("stored data that cannot be read is left alone, and downloads", async () => {
    await store(other, textOf("newer"));
    await expect(saved.getByRole("alert")).toContainText("version 2");
    await save("Later");
    await expect(notice).toContainText("Nothing was saved");
    expect(await downloaded("Download the stored data")).toBe(textOf("newer"));
    expect(await stored(page)).toBe(textOf("newer"));
    await press("Remove it");
    await expect(saved.getByRole("alert")).toHaveCount(0);
  });

  await test.step("full storage is reported", async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await save("No room");
    await expect(notice).toContainText("storage is full");
  });
});
