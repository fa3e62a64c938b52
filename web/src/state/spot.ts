/** The page's state, all of which is stored in a link. */
import type { Table } from "../engine/protocol.ts";

/** The views that each keep their own choice of players. */
export const SEATED_VIEWS = ["hits", "compare", "next", "flops", "holds"] as const;
export const VIEWS = ["equity", "range", ...SEATED_VIEWS, "ask", "hands"] as const;
export const STREETS = ["flop", "turn", "river"] as const;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;

export type View = (typeof VIEWS)[number];
export type SeatedView = (typeof SEATED_VIEWS)[number];

/** The player whom a view is about, and the other player, if it has one. Both are counted from 0. */
export interface Seats {
  player: number;
  against: number | null;
}

export interface Spot {
  table: Table;
  view: View;
  /** The player whose range is in the editor, counted from 0. */
  player: number;
  /** The players that were chosen in each view. A view with none picks those that suit the table. */
  seats: Partial<Record<SeatedView, Seats>>;
  /** For each seat, its filters by the names of their `STREETS`. */
  filters: Record<string, string>[];
  /** An equity in percent, as it was typed, above which Compare lists the combos. */
  level: string;
  /** The user's own flops, for All flops. */
  flops: string;
  /** What the holds are ranked by: "equity", "strength", or the name of a video poker pay table. */
  rankBy: string;
  /** The five cards for video poker, in a game that has no holds of its own. */
  hand: string;
  /** The question in Ask, and what is given. */
  question: string;
  given: string;
}

export const DEFAULT_SPOT: Spot = {
  table: {
    rules: { game: "holdem", wild: "", jokers: 0, bug: false },
    players: ["Ah Kh", "99+, AJs+, KQs, AQo+"],
    board: "Qh 7h 2c",
    boards: [],
    dead: "",
    draws: null,
    keep: [],
  },
  view: "equity",
  player: 1,
  seats: {},
  filters: [],
  level: "",
  flops: "",
  rankBy: "equity",
  hand: "",
  question: "",
  given: "",
};

/** The spot without any choice that is of a seat which the table lacks. */
export function withValidSeats(spot: Spot): Spot {
  const { length } = spot.table.players;
  return {
    ...spot,
    player: Math.min(spot.player, length - 1),
    seats: reseated(spot.seats, (seat) => (seat < length ? seat : undefined)),
    filters: spot.filters.slice(0, length),
  };
}

/** The spot once a player has left. The choices and the filters of the others move with them. */
export function withoutPlayer(spot: Spot, gone: number): Spot {
  const { table, player, seats, filters } = spot;
  const moved = (seat: number) => seat - Number(seat > gone);
  return {
    ...spot,
    table: { ...table, players: table.players.toSpliced(gone, 1), keep: table.keep?.toSpliced(gone, 1) },
    player: moved(player),
    seats: reseated(seats, (seat) => (seat === gone ? undefined : moved(seat))),
    filters: filters.toSpliced(gone, 1),
  };
}

/** Moves each choice of players, and drops one if `to` has no seat for either of them. */
function reseated(seats: Spot["seats"], to: (seat: number) => number | undefined): Spot["seats"] {
  const moved: Spot["seats"] = {};
  for (const view of SEATED_VIEWS) {
    const chosen = seats[view];
    if (!chosen) continue;
    const player = to(chosen.player);
    const against = chosen.against === null ? null : to(chosen.against);
    if (player !== undefined && against !== undefined) moved[view] = { player, against };
  }
  return moved;
}
