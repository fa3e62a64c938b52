import { Drawing } from "../drawings/Drawing.tsx";
import { setup } from "../engine/setup.ts";
import { change, spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { SeatSelects } from "./Seats.tsx";
import { useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Holds({ reading }: ViewProps) {
  const { table, rankBy } = spot.value;
  const seats = spot.value.seats.holds ?? { player: 0, against: null };
  const { player } = seats;
  const pays = ["equity", "strength"].includes(rankBy) ? null : rankBy;
  const others = table.players.flatMap((text, seat) => (seat !== player && text.trim() ? [seat] : []));
  const byEquity = rankBy === "equity" && others.length > 0;
  const holds = useStudy(reading, { ask: "holds", table, player, pays: pays || null, against: byEquity ? others : [] });
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="holds" seats={seats} label="Hand" />
        <label class="field">
          Rank by
          <select
            value={pays || (byEquity ? "equity" : "strength")}
            onChange={({ currentTarget }) => change({ rankBy: currentTarget.value })}
          >
            <option value="strength">Strength</option>
            <option value="equity" disabled={!others.length}>
              Equity against the others
            </option>
            <optgroup label="A video poker pay table">
              {setup.value?.payTables.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </optgroup>
          </select>
        </label>
      </div>
      {byEquity && !holds.problem && (
        <p class="note">Each other player keeps the cards at their seat, and draws the rest. Empty seats sit out.</p>
      )}
      <Result of={holds} example="holds">
        {(drawing) => <Drawing drawing={drawing} name="holds" />}
      </Result>
    </>
  );
}
