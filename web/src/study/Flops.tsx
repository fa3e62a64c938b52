import { Drawing } from "../drawings/Drawing.tsx";
import { spot } from "../state/store.ts";
import { Result } from "./Result.tsx";
import { Opponent, Subject } from "./Seats.tsx";
import { useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Flops({ reading }: ViewProps) {
  const { table, player, against } = spot.value;
  const flops = useStudy(reading, { ask: "flops", table: { ...table, board: "", boards: [] }, player, against });
  return (
    <>
      <div class="study-controls">
        <Subject label="Range" />
        <Opponent label="Against" seat={against} nobody="Nobody (quicker)" />
      </div>
      <Result of={flops} example="flops">
        {(drawing) => <Drawing drawing={drawing} name="flops" />}
      </Result>
    </>
  );
}
