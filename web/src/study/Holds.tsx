import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, spot } from "../state/store.ts";
import { PayTables } from "./PayTables.tsx";
import { Result } from "./Result.tsx";
import { seatsIn } from "./seats.ts";
import { SeatSelects } from "./SeatSelects.tsx";
import type { ViewProps } from "./views.ts";

export function Holds({ reading }: ViewProps) {
  const { table, rankBy } = spot.value;
  const seats = seatsIn("holds", reading.latest);
  const hasOpponent = table.players.some((text, seat) => seat !== seats.player && text.trim());
  const by = rankBy === "equity" && !hasOpponent ? "strength" : rankBy;
  const payTables = useAnswer({ ask: "payTables" });
  const holds = useAnswer({ ask: "holds", table, player: seats.player, by });
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="holds" seats={seats} label="Hand" />
        <label class="field">
          Rank by
          <select value={by} onChange={({ currentTarget }) => change({ rankBy: currentTarget.value })}>
            <option value="strength">Strength</option>
            <option value="equity" disabled={!hasOpponent}>
              Equity against the others
            </option>
            <optgroup label="A video poker pay table">
              <PayTables tables={payTables.answer} />
            </optgroup>
          </select>
        </label>
      </div>
      {by === "equity" && (
        <p class="note">Each other player keeps the cards at their seat, and draws the rest. Empty seats sit out.</p>
      )}
      <Result of={holds} example="holds">
        {(drawing) => <Drawing drawing={drawing} name="holds" />}
      </Result>
    </>
  );
}
