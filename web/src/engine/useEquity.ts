import type { Table } from "./protocol.ts";
import { type Asked, useAnswer } from "./useAnswer.ts";

/** A table's equity. If the work proves long, a small sample of the same table stands in until it is done. */
export function useEquity(table: Table | null): Asked<"equity"> {
  const whole = useAnswer(table && { ask: "equity", table });
  const first = useAnswer(table && whole.progress !== undefined ? { ask: "estimate", table } : null);
  return { ...whole, answer: whole.answer ?? first.answer };
}
