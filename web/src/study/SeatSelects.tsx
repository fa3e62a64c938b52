/** A view's choice of players. */
import type { SeatedView, Seats } from "../state/spot.ts";
import { change, spot } from "../state/store.ts";
import { PlayerSelect } from "../ui/PlayerSelect.tsx";

interface SeatSelectsProps {
  view: SeatedView;
  seats: Seats;
  label: string;
  /** If the view has a second player: the label of that choice, and its name for choosing no one player. */
  other?: { label: string; nobody: string };
}

export function SeatSelects({ view, seats, label, other }: SeatSelectsProps) {
  const choose = (chosen: Seats) => change({ seats: { ...spot.peek().seats, [view]: chosen } });
  const { player, against } = seats;
  const choosePlayer = (seat: number) => choose({ player: seat, against: seat === against ? player : against });
  return (
    <>
      <PlayerSelect label={label} seat={player} onChange={(seat) => choosePlayer(seat ?? 0)} />
      {other && (
        <PlayerSelect
          {...other}
          seat={against}
          except={player}
          onChange={(seat) => choose({ player, against: seat })}
        />
      )}
    </>
  );
}
