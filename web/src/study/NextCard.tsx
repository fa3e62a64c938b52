import { Drawing } from "../drawings/Drawing.tsx";
import { spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { SeatSelects } from "./Seats.tsx";
import { isWhole, useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function NextCard({ reading }: ViewProps) {
  const { table } = spot.value;
  const seats = spot.value.seats.next ?? { player: 0, against: null };
  const { player } = seats;
  const allKnown = table.players.every((_, seat) => isWhole(reading, seat));
  const outs = useStudy<"outs">(reading, allKnown ? { ask: "outs", table } : null);
  const next = useStudy(reading, { ask: "nextCard", table, player });
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="next" seats={seats} label="Equity of" />
      </div>
      <Result of={next} example="next">
        {(drawing) => (
          <>
            <Drawing drawing={drawing} name="next-card" />
            {outs.answer && <Drawing drawing={outs.answer} name="outs" />}
            {outs.problem && <p class="note">{outs.problem.message}</p>}
            {!allKnown && <p class="note">Outs are listed too when every player's cards are known.</p>}
          </>
        )}
      </Result>
    </>
  );
}
