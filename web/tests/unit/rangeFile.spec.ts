import { expect, test } from "@playwright/test";
import { merged, readRanges, writeRanges } from "../../src/ranges/rangeFile.ts";
import { fileOf, range, textOf, VERSION_1 } from "../rangeFiles.ts";

test("version 1 reads, and is written the same", () => {
  expect(readRanges(textOf("1"))).toEqual(VERSION_1);
  expect(writeRanges(VERSION_1)).toBe(textOf("1"));
});

test("a name with the mark of an unreadable byte is written without it", () => {
  const text = writeRanges([range("caf\ufffd")]);
  expect(text).not.toContain("\ufffd");
  expect(readRanges(text)).toEqual([range("caf\ufffd")]);
});

test("a bad file is refused with its cause", () => {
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
  for (const [text, cause] of causes) expect(() => readRanges(text)).toThrow(cause);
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
