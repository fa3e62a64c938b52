import { useState } from "preact/hooks";
import { Drawing } from "../drawings/Drawing.tsx";
import { spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { SeatSelects } from "./Seats.tsx";
import { useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Compare({ reading }: ViewProps) {
  const { table } = spot.value;
  const seats = spot.value.seats.compare ?? { player: 0, against: 1 };
  const { player } = seats;
  const against = seats.against ?? Number(player === 0);
  const compared = useStudy(reading, { ask: "compare", table, player, against });
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="study-controls">
        <SeatSelects
          view="compare"
          seats={seats}
          label="Range"
          other={{ label: "Against", nobody: "The next player" }}
        />
      </div>
      <Result of={compared} example="compare">
        {(drawing) => <Drawing drawing={drawing} name="compare" />}
      </Result>
      {reading.latest?.hasGrid && (
        <details class="study-more" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Every starting hand against Player {against + 1}</summary>
          {open && <EveryHand reading={reading} against={against} />}
        </details>
      )}
    </>
  );
}

function EveryHand({ reading, against }: ViewProps & { against: number }) {
  const grid = useStudy(reading, { ask: "grid", table: spot.value.table, against });
  return <Result of={grid}>{(drawing) => <Drawing drawing={drawing} name="grid" />}</Result>;
}
