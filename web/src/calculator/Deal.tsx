import { useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { DEFAULT_SPOT } from "../state/spot.ts";
import { change, spot } from "../state/store.ts";

/** What `handrank deal` deals. */
const FIRST_DEAL = { rules: { ...DEFAULT_SPOT.table.rules, game: "five-card" }, players: 8 };

/** Deals the chosen game. While the table is untouched, it deals as `handrank deal` does. */
export function Deal({ disabled }: { disabled: boolean }) {
  const [problem, setProblem] = useState<{ table: string; message: string }>();
  const { table } = spot.value;
  const written = JSON.stringify(table);
  const isFirst = written === JSON.stringify(DEFAULT_SPOT.table);
  const deal = async () => {
    const { rules, players } = isFirst ? FIRST_DEAL : { rules: table.rules, players: table.players.length };
    const reply = await ask({ ask: "deal", rules, players });
    if (JSON.stringify(spot.peek().table) !== written) return; // The user has changed the table meanwhile.
    if (reply.problem) setProblem({ table: written, message: reply.problem.message });
    else change({ view: "equity", table: { rules, ...reply.answer, boards: [], dead: "" } });
  };
  return (
    <>
      <button class="primary" disabled={disabled} onClick={() => void deal()}>
        {isFirst ? "Deal 8 five-card hands" : "Deal"}
      </button>
      {problem?.table === written && (
        <p class="problem" role="alert">
          {problem.message}
        </p>
      )}
    </>
  );
}
