/** The players that each view is about. */
import type { TableReading } from "../engine/protocol.ts";
import type { SeatedView, Seats } from "../state/spot.ts";
import { spot } from "../state/store.ts";

/** The players that were chosen in the view, or else those that it is most likely to be about. */
export function seatsIn(view: SeatedView, reading?: TableReading): Seats {
  const { table, seats } = spot.value;
  const given = [...table.players.keys()].filter((seat) => table.players[seat]?.trim());
  const withOpponent = (player: number) => ({ player, against: given.find((seat) => seat !== player) ?? null });
  const ranges = given.filter((seat) => reading?.players[seat]?.combos);
  const meant: Record<SeatedView, Seats> = {
    // The first player is the user, who studies another's range if there is one.
    hits: withOpponent(ranges.find((seat) => seat > 0) ?? ranges[0] ?? 1),
    compare: { player: 0, against: null },
    next: { player: 0, against: null },
    flops: withOpponent(given[0] ?? 0),
    holds: { player: given.find((seat) => isWhole(reading, seat)) ?? 0, against: null },
  };
  return seats[view] ?? meant[view];
}

/** Whether all of this player's cards are known. */
export function isWhole(reading: TableReading | undefined, seat: number): boolean {
  const field = reading?.players[seat];
  return !!field && field.cards.length === field.room;
}
