/** What each study view is for, and an example spot for it. */
import type { Table } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { DEFAULT_SPOT, type SeatedView, type Spot } from "../state/spot.ts";

export type StudyView = SeatedView | "ask";

export interface ViewProps {
  reading: Asked<"table">;
}

export const ABOUT: Record<StudyView, string> = {
  hits: "How a range hits the board, and what is left of it as you filter each street.",
  compare: "Ranges side by side: who has the edge, and which combos it comes from.",
  next: "How each card that can come next changes a player's equity.",
  flops: "How a range does over every flop, or over flops of your own.",
  holds: "Every way to draw to a hand in a draw game or at video poker, best first.",
  ask: "How often something happens at this table, if nobody folds.",
};

const LOWBALL = { ...DEFAULT_SPOT.table.rules, game: "deuce-to-seven" };

export const EXAMPLES: Record<StudyView, Spot> = {
  hits: example(
    { players: ["Ah Kd", "15%"], board: "Kh 9h 4c 7s" },
    { filters: [{}, { flop: "second pair+, flush draw", turn: "top pair+" }] },
  ),
  compare: example({ players: ["22-JJ, A2s-AQs, KTs+, QTs+, JTs, T9s, AJo-AQo", "99+, AJs+, KQs, AQo+"] }),
  next: example({ players: ["Ah Kh", "Qs Jd"] }),
  flops: example({ players: ["99+, AJs+, KQs, AQo+", ""], board: "" }),
  holds: example({ rules: LOWBALL, players: ["Ks 7d 5c 3h 2s", "8c 6d 4d 2c"], board: "" }),
  ask: example({ players: ["88", ""], board: "" }, { question: "p1: set on flop" }),
};

/** Whether the view suits the game. Until the library has said, it is taken to. */
export function suits(view: StudyView, { latest }: Asked<"table">): boolean {
  return latest?.views.includes(view) ?? true;
}

function example(table: Partial<Table>, rest: Partial<Spot> = {}): Spot {
  return { ...DEFAULT_SPOT, ...rest, table: { ...DEFAULT_SPOT.table, ...table } };
}
