import { useState } from "preact/hooks";
import { Drawing } from "../drawings/Drawing.tsx";
import type { CombosAbove } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, changeTable, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { problemIn, Result } from "./Result.tsx";
import { seatsIn } from "./seats.ts";
import { SeatSelects } from "./SeatSelects.tsx";
import type { ViewProps } from "./views.ts";

export function Compare({ reading }: ViewProps) {
  const { table, level } = spot.value;
  const seats = seatsIn("compare");
  const compared = useAnswer({ ask: "compare", table, ...seats, level });
  const badLevel = problemIn(compared, "level");
  const opponent = seats.against ?? Number(seats.player === 0);
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="compare" seats={seats} label="Range" other={{ label: "Against", nobody: "Everyone else" }} />
        <TextField
          label="Equity level, in percent"
          value={level}
          placeholder="Such as 60"
          problem={badLevel}
          onInput={(text) => change({ level: text }, "level")}
        />
      </div>
      <Result of={compared} example="compare" badField={badLevel && "level"}>
        {({ drawing, above, leavesOutDraws }) => {
          // The combos go with the table of shares, which is the last shape before those of each range.
          const shares = drawing.shapes.findIndex(({ kind }) => kind === "Bars");
          const after = (place: number) =>
            place === shares && above.map((each) => <Above key={each.label} {...each} />);
          return (
            <>
              {leavesOutDraws && <OneDrawOnly />}
              <Drawing drawing={drawing} name="compare" after={after} />
            </>
          );
        }}
      </Result>
      {reading.latest?.hasGrid && (
        <details class="study-more" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Every starting hand against Player {opponent + 1}</summary>
          {open && <EveryHand against={opponent} />}
        </details>
      )}
    </>
  );
}

function OneDrawOnly() {
  return (
    <div class="study-warning">
      <p>
        <strong>These are not the table's equities.</strong> Compare counts one draw, and the table has more left, so
        even the favourite may differ.
      </p>
      <button type="button" onClick={() => changeTable({ draws: 1 })}>
        Set Draws left to 1
      </button>
    </div>
  );
}

/** The combos are range text, in a box from which to copy them. */
function Above({ label, text }: CombosAbove) {
  if (!text) return <p class="note">{label}</p>;
  return (
    <label class="field">
      {label}
      <textarea class="study-combos" readOnly rows={2} value={text} />
    </label>
  );
}

function EveryHand({ against }: { against: number }) {
  const grid = useAnswer({ ask: "grid", table: spot.value.table, against });
  return <Result of={grid}>{(drawing) => <Drawing drawing={drawing} name="grid" />}</Result>;
}
