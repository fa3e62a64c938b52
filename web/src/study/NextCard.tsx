import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { isWhole, seatsIn } from "./seats.ts";
import { SeatSelects } from "./SeatSelects.tsx";
import type { ViewProps } from "./views.ts";

export function NextCard({ reading }: ViewProps) {
  const { table } = spot.value;
  const seats = seatsIn("next");
  const allKnown = table.players.every((_, seat) => isWhole(reading.answer, seat));
  const outs = useAnswer<"outs">(allKnown ? { ask: "outs", table } : null);
  const next = useAnswer({ ask: "nextCard", table, player: seats.player });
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
