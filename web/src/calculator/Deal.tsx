import { useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Table } from "../engine/protocol.ts";
import { DEFAULT_SPOT, type View } from "../state/spot.ts";
import { change, spot } from "../state/store.ts";

/** What `handrank deal` deals. */
const EIGHT_HANDS: Table = {
  ...DEFAULT_SPOT.table,
  rules: { ...DEFAULT_SPOT.table.rules, game: "five-card" },
  players: Array<string>(8).fill(""),
  board: "",
};

export function Deal({ disabled }: { disabled: boolean }) {
  const [problem, setProblem] = useState<{ table: Table; message: string }>();
  const { table } = spot.value;
  const deal = async (from: Table, view?: View) => {
    const reply = await ask({ ask: "deal", table: from });
    if (spot.peek().table !== table) return; // The user has changed the table meanwhile.
    if (reply.problem) setProblem({ table, message: reply.problem.message });
    else change({ table: reply.answer, view: view ?? spot.peek().view });
  };
  return (
    <div class="calculator-deal">
      <button class="primary" disabled={disabled} onClick={() => void deal(table)}>
        Deal
      </button>
      <button onClick={() => void deal(EIGHT_HANDS, "equity")}>Deal 8 five-card hands</button>
      {problem?.table === table && (
        <p class="problem" role="alert">
          {problem.message}
        </p>
      )}
    </div>
  );
}
