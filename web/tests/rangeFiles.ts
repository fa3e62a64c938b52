/** Files of saved ranges, for the tests of their reader and of the page. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const fixture = (name: string) => resolve(import.meta.dirname, `fixtures/ranges-${name}.json`);
export const textOf = (name: string) => readFileSync(fixture(name), "utf8");
export const fileOf = (ranges: unknown) => JSON.stringify({ format: "handrank-ranges", version: 1, ranges });
export const range = (name: string, text = "AA") => ({ name, game: "holdem", text });
export const VERSION_1 = [
  range("Button ♠", "22+, A2s+, KQo:0.5"),
  { name: "<img src=x onerror=alert(1)>", game: "omaha", text: "AA$ds" },
  range("__proto__", "15%"),
];
