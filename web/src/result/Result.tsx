import { Downloads } from "../drawings/Downloads.tsx";
import type { Card, Equity, TableReading } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { spot } from "../state/store.ts";
import { Working } from "../ui/Working.tsx";
import { Examples } from "./Examples.tsx";
import { Outlook, Shares } from "./Outlook.tsx";
import "./Result.css";
import { Showdown } from "./Showdown.tsx";
import { useOutlook } from "./useOutlook.ts";

export function Result({ equity, reading }: { equity: Asked<"equity">; reading?: TableReading }) {
  const shown = equity.answer ?? (equity.working ? equity.latest : undefined);
  const outlook = useOutlook(spot.value.table, equity);
  const wild = reading?.wild ?? [];
  const waiting = equity.working
    ? "The result is on its way."
    : "Put right what is marked, and the result will show here.";
  return (
    <div class="stack">
      <div class="result-working">
        <Working working={!!shown && (equity.working || outlook.working)} progress={equity.progress} />
      </div>
      {shown ? (
        <div class="stack result" aria-busy={!equity.answer} inert={!equity.answer}>
          <div class="result-head">
            <h2>{shown.summary}</h2>
            <Downloads svg={shown.drawing.svg} name={shown.showdown ? "showdown" : "equity"} />
          </div>
          {shown.showdown?.map((result, at, boards) => (
            <Showdown key={at} title={boards.length > 1 ? `Board ${at + 1}` : "Showdown"} result={result} wild={wild} />
          )) ?? <Undecided equity={shown} outlook={outlook} wild={wild} />}
        </div>
      ) : (
        <p class="result-empty">{waiting}</p>
      )}
      <Examples />
    </div>
  );
}

function Undecided({ equity, outlook, wild }: { equity: Equity; outlook: Asked<"outlook">; wild: Card[] }) {
  const { answer, problem, latest } = outlook;
  const shown = answer ?? latest;
  return (
    <>
      {equity.draws && <p class="note">{equity.draws}</p>}
      {problem && <p class="problem">{problem.message}</p>}
      {!problem && shown && (
        <div class="stack result" aria-busy={!answer} inert={!answer}>
          {shown.boards.map((board, at, { length }) => (
            <Outlook key={at} title={length > 1 ? `Board ${at + 1}` : "As it stands"} board={board} wild={wild} />
          ))}
          {shown.note && <p class="note">{shown.note}</p>}
        </div>
      )}
      <Shares players={equity.players} />
    </>
  );
}
