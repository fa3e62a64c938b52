import { useRef } from "preact/hooks";
import type { Table } from "./protocol.ts";
import { type Asked, useAnswer } from "./useAnswer.ts";

/** A table's equity. If the work proves long, a small sample of the same table stands in until it is done. */
export function useEquity(table: Table | null): Asked<"equity"> {
  const whole = useAnswer(table && { ask: "equity", table });
  const first = useAnswer(table && whole.progress !== undefined ? { ask: "estimate", table } : null);
  const answer = whole.answer ?? first.answer;
  const latest = useRef(answer); // What was last on show holds the layout, even if it was only the small sample.
  latest.current = answer ?? latest.current;
  return { ...whole, answer, latest: latest.current };
}
