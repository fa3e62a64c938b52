import { useRef } from "preact/hooks";
import type { Table } from "../engine/protocol.ts";
import { type Asked, useAnswer } from "../engine/useAnswer.ts";

/**
 * How each hand can end is asked after the equity, which comes first and finds the ranks to keep between draws.
 * If the equity proves long, who is ahead now is asked by itself, and stands in until then.
 */
export function useOutlook(table: Table, { answer, working }: Asked<"equity">): Asked<"outlook"> {
  const undecided = answer && !answer.showdown ? answer : undefined;
  const slow = useRef<Table>(null);
  if (undecided && working) slow.current = table;
  const first = useAnswer(slow.current === table ? { ask: "standing", table } : null);
  const keep = undecided?.players.map((player) => player.keep);
  const whole = useAnswer(keep && !working ? { ask: "outlook", table: { ...table, keep } } : null);
  return { ...whole, answer: whole.answer ?? first.answer };
}
