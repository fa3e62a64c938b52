import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { problemIn, Result } from "./Result.tsx";
import { seatsIn } from "./seats.ts";
import { SeatSelects } from "./SeatSelects.tsx";

export function Flops() {
  const { table, flops: only } = spot.value;
  const seats = seatsIn("flops");
  const flops = useAnswer({ ask: "flops", table, ...seats, only });
  const badFlops = problemIn(flops, "your flops");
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
      <TextField
        label="Your own flops, with any weights"
        rows={2}
        value={only}
        placeholder="All flops, or: Kh9h4c:2.5, 7s6s5d"
        problem={badFlops}
        onInput={(text) => change({ flops: text }, "flops")}
      />
      <Result of={flops} example="flops" badField={badFlops && "flops"}>
        {(drawing) => <Drawing drawing={drawing} name="flops" />}
      </Result>
    </>
  );
}
