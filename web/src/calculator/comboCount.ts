import type { Field } from "../engine/protocol.ts";

/** A range's count, before and after the cards that are out. */
export function comboCount(field: Field): string {
  if (field.combos === null) return "";
  return `${field.combos.toLocaleString("en")} combo${field.combos === 1 ? "" : "s"}${afterCardsOut(field)}`;
}

/** What follows a range's count, if the cards that are out may make it smaller. */
export function afterCardsOut({ left }: Field): string {
  return left && `; ${left}`;
}
