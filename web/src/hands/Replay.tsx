import { useLayoutEffect, useRef } from "preact/hooks";
import { Drawing } from "../drawings/Drawing.tsx";
import type { StreetTable } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { MAX_PLAYERS } from "../state/spot.ts";
import { change } from "../state/store.ts";
import { Progress } from "../ui/Progress.tsx";
import { Working } from "../ui/Working.tsx";
import { handsEngine, openHand, part } from "./state.ts";

/** One hand, street by street. */
export function Replay({ place }: { place: number }) {
  const { answer, problem, working, progress } = useAnswer({ ask: "replay", place }, handsEngine);
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The button that opened the hand is gone.
    if (document.activeElement === document.body) back.current?.focus();
  }, []);
  const afterShape = (shape: number) => {
    const street = answer?.streets[shape - 1];
    return street && <ToCalculator {...street} />;
  };
  return (
    <div class="hands-replay">
      <button type="button" ref={back} onClick={() => openHand(null)}>
        <span aria-hidden="true">‹ </span>Back to the {part.value}
      </button>
      <Working working={working} progress={progress} />
      {progress !== undefined && (
        <p class="note">
          <Progress doing="Working out the equities" progress={progress} />
        </p>
      )}
      {problem && <p class="problem">{problem.message}</p>}
      {answer && <Drawing drawing={answer.drawing} name="hand" after={afterShape} />}
      {answer && <p class="note">{answer.source}</p>}
    </div>
  );
}

function ToCalculator({ street, table, note }: StreetTable) {
  if (!table) return <p class="note">{note}</p>;
  if (table.players.length > MAX_PLAYERS) return <p class="note">The calculator seats at most {MAX_PLAYERS}.</p>;
  const open = () => {
    change({ table, view: "equity", seats: {}, filters: [] });
    document.getElementById("tab-equity")?.focus();
  };
  return (
    <div class="hands-street">
      <button type="button" class="chip" aria-label={`Open in the calculator: ${street}`} onClick={open}>
        Open in the calculator
      </button>
      <p class="note">{note}</p>
    </div>
  );
}
