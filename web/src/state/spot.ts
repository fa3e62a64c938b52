/** The page's state, all of which is stored in a link. */
import type { Table } from "../engine/protocol.ts";

export const VIEWS = ["equity", "range", "hits", "compare", "next", "flops", "holds"] as const;
export const STREETS = ["flop", "turn", "river"] as const;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 9;

export type View = (typeof VIEWS)[number];

export interface Spot {
  table: Table;
  view: View;
  /** The player whom the range editor and the study views are about, counted from 0. */
  player: number;
  /** The other player, in the views that can have one. */
  against: number | null;
  /** The filter of each of the `STREETS`. */
  keeps: Record<string, string>;
  /** A video poker pay table, for what to hold. */
  pays: string | null;
}

export const DEFAULT_SPOT: Spot = {
  table: {
    rules: { game: "holdem", wild: "", jokers: 0, bug: false },
    players: ["Ah Kh", "99+, AJs+, KQs, AQo+"],
    board: "Qh 7h 2c",
    boards: [],
    dead: "",
  },
  view: "equity",
  player: 1,
  against: 0,
  keeps: { flop: "", turn: "", river: "" },
  pays: null,
};
