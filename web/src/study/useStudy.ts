import type { Ask, Question } from "../engine/protocol.ts";
import { hasNoProblems } from "../engine/reading.ts";
import { type Asked, useAnswer } from "../engine/useAnswer.ts";

export interface Studied<A extends Ask> extends Asked<A> {
  /** Nothing was asked, because of bad input at the table. */
  needsFixing: boolean;
}

/** Asks the question only once the table has been read without a problem. */
export function useStudy<A extends Ask>(reading: Asked<"table">, question: Question<A> | null): Studied<A> {
  const needsFixing = !!reading.problem || (!!reading.answer && !hasNoProblems(reading.answer));
  const asked = useAnswer<A>(reading.answer && !needsFixing ? question : null);
  return { ...asked, working: !needsFixing && !asked.answer && !asked.problem, needsFixing };
}

/** Whether all of this player's cards are known. */
export function isWhole({ answer }: Asked<"table">, seat: number): boolean {
  const field = answer?.players[seat];
  return !!field && field.cards.length === field.room;
}
