import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { fileOf, fixture, range, textOf, VERSION_1 } from "./rangeFiles.ts";
import { expectAccessible, open, test } from "./support.ts";

const stored = (page: Page) => page.evaluate(() => localStorage.getItem("handrank-ranges"));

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
    await press("Switch game");
    await expect(box).toHaveValue("AA$ds");
    await expect(page).toHaveURL(/game=omaha/);
    await expectAccessible(page);
  });

  await test.step("a file reads the same however an editor saved it, or is refused", async () => {
    const upload = (buffer: Buffer) =>
      saved.locator("[type=file]").setInputFiles({ name: "ranges.json", mimeType: "application/json", buffer });
    const windows = `\uFEFF${textOf("1").replaceAll("\n", "\r\n")}`;
    for (const bytes of [
      Buffer.from(windows),
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
    ]) {
      await upload(Buffer.from(fileOf([range("é")]), "latin1"));
      await expect(notice).toContainText("not text in UTF-8");
      await upload(bytes);
      await expect(notice).toHaveText("Imported 0 ranges. Already saved: 3.");
    }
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
