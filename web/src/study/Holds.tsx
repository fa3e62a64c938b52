import { Drawing } from "../drawings/Drawing.tsx";
import { setup } from "../engine/setup.ts";
import { change, spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { someOpponent, Subject } from "./Seats.tsx";
import { useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Holds({ reading }: ViewProps) {
  const { table, player, against, pays } = spot.value;
  const others = table.players.flatMap((text, seat) => (seat !== player && text.trim() ? [seat] : []));
  const byEquity = !pays && against !== null && others.length > 0;
  const holds = useStudy(reading, { ask: "holds", table, player, pays: pays || null, against: byEquity ? others : [] });
  const rankBy = (choice: string) => {
    if (choice === "strength") change({ pays: null, against: null });
    else if (choice === "equity") change({ pays: null, against: someOpponent() });
    else change({ pays: choice });
  };
  return (
    <>
      <div class="study-controls">
        <Subject label="Hand" />
        <label class="field">
          Rank by
          <select
            value={pays || (byEquity ? "equity" : "strength")}
            onChange={({ currentTarget }) => rankBy(currentTarget.value)}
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
