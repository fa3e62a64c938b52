import { Downloads, Drawing } from "../drawings/Drawing.tsx";
import type { Equity, TableReading } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { Examples } from "./Examples.tsx";
import "./Result.css";
import { Showdown } from "./Showdown.tsx";

export function Result({ equity, reading }: { equity: Asked<"equity">; reading?: TableReading }) {
  const shown = equity.answer ?? (equity.working ? equity.latest : undefined);
  const waiting = equity.working
    ? "The result is on its way."
    : "Put right what is marked, and the result will show here.";
  return (
    <div class="stack">
      {shown ? (
        <div class="stack result" aria-busy={!equity.answer} inert={!equity.answer}>
          <Found equity={shown} reading={reading} />
        </div>
      ) : (
        <p class="result-empty">{waiting}</p>
      )}
      <Examples />
    </div>
  );
}

function Found({ equity: { showdown, drawing }, reading }: { equity: Equity; reading?: TableReading }) {
  if (!showdown) return <Drawing drawing={drawing} name="equity" />;
  return (
    <>
      {showdown.map((result, place) => (
        <Showdown
          key={place}
          title={showdown.length > 1 ? `Board ${place + 1}` : "Showdown"}
          result={result}
          wild={reading?.wild ?? []}
        />
      ))}
      <Downloads svg={drawing.svg} name="showdown" />
    </>
  );
}
