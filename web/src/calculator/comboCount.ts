import type { Field } from "../engine/protocol.ts";

/** A range's count, before and after the cards that are out. */
export function comboCount(field: Field): string {
  if (field.combos === null) return "";
  return `${field.combos.toLocaleString("en")} combo${field.combos === 1 ? "" : "s"}${afterCardsOut(field)}`;
}

/** What follows a range's count, if the cards that are out make it smaller. */
export function afterCardsOut({ combos, live }: Field): string {
  return live === null || live === combos ? "" : `; ${live.toLocaleString("en")} after the cards that are out`;
}
