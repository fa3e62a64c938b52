import { Drawing } from "../drawings/Drawing.tsx";
import { spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { SeatSelects } from "./Seats.tsx";
import { useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Flops({ reading }: ViewProps) {
  const { table } = spot.value;
  const seats = spot.value.seats.flops ?? { player: 0, against: 1 };
  const flops = useStudy(reading, { ask: "flops", table: { ...table, board: "", boards: [] }, ...seats });
  return (
    <>
      <div class="study-controls">
        <SeatSelects
          view="flops"
          seats={seats}
          label="Range"
          other={{ label: "Against", nobody: "Nobody (quicker)" }}
        />
      </div>
      <Result of={flops} example="flops">
        {(drawing) => <Drawing drawing={drawing} name="flops" />}
      </Result>
    </>
  );
}
