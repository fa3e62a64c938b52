import type { Asked } from "../engine/useAnswer.ts";
import { revealViews } from "../shell/Tabs.tsx";
import { change } from "../state/store.ts";
import "./Glance.css";

const MAX_IN_ONE_ROW = 3;
const MAX_WITH_DECIMALS = 6;
/** A sentence about more winners than this would not fit. */
const MAX_WINNERS_IN_WORDS = 2;

/** The answer in brief, which stays at the top of a narrow screen. Pressing it shows the whole result. */
export function Glance({ equity: { answer, working } }: { equity: Asked<"equity"> }) {
  const show = () => {
    change({ view: "equity" });
    revealViews();
  };
  const seats = answer?.players.length ?? 0;
  const winners = answer?.players.filter(({ takes }) => takes).length ?? 0;
  return (
    <button class="glance" title="Show the result" onClick={show}>
      {answer && (!answer.showdown || winners > MAX_WINNERS_IN_WORDS) ? (
        <span class="glance-players" style={{ "--columns": seats > MAX_IN_ONE_ROW ? Math.ceil(seats / 2) : seats }}>
          {answer.players.map(({ equity, figure, error }, seat) => (
            <span key={seat}>
              <small>P{seat + 1}</small>{" "}
              {seats > MAX_WITH_DECIMALS ? rounded(equity, !error) : `${error ? "≈" : ""}${figure}`}
            </span>
          ))}
        </span>
      ) : (
        <span class="glance-words">{answer?.summary ?? (working ? "Working…" : "Put right what is marked.")}</span>
      )}
    </button>
  );
}

function rounded(equity: number, isExact: boolean): string {
  return `${isExact && Number.isInteger(100 * equity) ? "" : "≈"}${Math.round(100 * equity)}%`;
}
