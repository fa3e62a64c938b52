/** The choices of player that the views share. */
import { change, spot } from "../state/store.ts";
import { PlayerSelect } from "../ui/PlayerSelect.tsx";

export function Subject({ label }: { label: string }) {
  return <PlayerSelect label={label} seat={spot.value.player} onChange={(seat) => change({ player: seat ?? 0 })} />;
}

export function Opponent(choice: { label: string; seat: number | null; nobody?: string }) {
  return <PlayerSelect {...choice} except={spot.value.player} onChange={(against) => change({ against })} />;
}

/** The chosen opponent, or else the first other player, for the views that need an opponent. */
export function someOpponent(): number {
  const { player, against } = spot.value;
  return against ?? Number(player === 0);
}
