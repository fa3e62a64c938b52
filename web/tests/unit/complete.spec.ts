import { expect, test } from "@playwright/test";
import { accept, completeQuestion } from "../../src/study/complete.ts";

const offers = (...texts: string[]) => texts.map((text) => ({ text, meaning: "" }));
const WORDS = {
  who: offers("p1:", "anyone:", "anyone else:", "board:"),
  player: offers("flush", "set", "set+", "top set", "set on flop", "flush draw on flop", "[AA]"),
  board: offers("monotone"),
};

for (const [typed, offered] of Object.entries({
  "": ["p1:", "anyone:", "anyone else:", "board:"],
  "p1: set or (ANY": ["anyone:", "anyone else:"],
  "p1: set": ["set+", "set on flop", "top set"],
  "p1: set & !fl": ["flush", "flush draw on flop"],
  "p1: flush_d": ["flush draw on flop"],
  "p1: set ": ["on flop", "&", ",", "and", "or"],
  "p1: [QQ+] ": ["&", ",", "and", "or"],
  "p1: set and board: ": ["monotone"],
  "p1: [AA, ": [],
  "p1: set or b": ["board:", "better"],
  "p1: top set or b": ["board:"],
  flush: ["p1: flush", "p1: flush draw on flop"],
  "p1: set and mono": ["board: monotone"],
  "p1: set on flop": [],
})) {
  test(`the words after "${typed}"`, () => {
    expect(completeQuestion(typed, WORDS).offers.map(({ text }) => text)).toEqual(offered);
  });
}

// The bar is the caret.
for (const [typed, text, written] of [
  ["an|", "anyone:", "anyone: |"],
  ["p|2: set", "p1:", "p1: |set"],
  ["p1:fl|", "flush", "p1: flush|"],
  ["p1: s|et & flush", "top set", "p1: top set| & flush"],
  ["flush|", "p1: flush", "p1: flush|"],
  ["p1: set or b|", "better", "p1: set or better|"],
  ["p1: set |", ",", "p1: set, |"],
  ["p1: set |", "on flop", "p1: set on flop|"],
] as const) {
  test(`choosing "${text}" at "${typed}"`, () => {
    const caret = typed.indexOf("|");
    const { start } = completeQuestion(typed.slice(0, caret), WORDS);
    const [value, at] = accept(typed.replace("|", ""), caret, start, { text, meaning: "" });
    expect(`${value.slice(0, at)}|${value.slice(at)}`).toBe(written);
  });
}
