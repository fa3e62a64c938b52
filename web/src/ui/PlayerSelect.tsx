import { spot } from "../state/store.ts";

interface PlayerSelectProps {
  label: string;
  seat: number | null;
  onChange(seat: number | null): void;
  /** A seat that is not on offer. */
  except?: number;
  /** The name of the choice of no player, if there is one. */
  nobody?: string;
}

const MAX_LABEL_LENGTH = 22;

export function PlayerSelect({ label, seat, onChange, except, nobody }: PlayerSelectProps) {
  const short = (text: string) => (text.length > MAX_LABEL_LENGTH ? `${text.slice(0, MAX_LABEL_LENGTH - 1)}…` : text);
  return (
    <label class="field">
      {label}
      <select value={seat ?? ""} onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}>
        {nobody && <option value="">{nobody}</option>}
        {spot.value.table.players.map(
          (text, place) =>
            place !== except && (
              <option key={place} value={place}>{`Player ${place + 1}: ${short(text.trim() || "random")}`}</option>
            ),
        )}
      </select>
    </label>
  );
}
