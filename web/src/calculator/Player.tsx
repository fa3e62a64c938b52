import type { ComponentChildren } from "preact";
import type { PlayerEquity } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { revealViews } from "../shell/Tabs.tsx";
import { MIN_PLAYERS } from "../state/spot.ts";
import { change, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import type { CardField } from "./cardFields.ts";
import "./Player.css";

interface PlayerProps {
  seat: number;
  field: CardField;
  equity: Asked<"equity">;
  /** The card slots. */
  children: ComponentChildren;
}

function remove(seat: number): void {
  const { table, player, against } = spot.peek();
  const moved = (other: number) => other - Number(other > seat);
  const players = table.players.toSpliced(seat, 1);
  change({ table: { ...table, players }, player: moved(player), against: against === null ? null : moved(against) });
}

function editRange(seat: number): void {
  change({ view: "range", player: seat });
  document.getElementById("tab-range")?.focus({ preventScroll: true });
  revealViews();
}

export function Player({ seat, field, equity, children }: PlayerProps) {
  const { label, text, reading } = field;
  const found = equity.answer?.players[seat];
  const wins = equity.answer?.showdown?.some(({ hands }) => hands[seat]?.share !== "0");
  const problem = reading?.problem ?? (equity.problem?.players.includes(seat) ? equity.problem.message : null);
  const combos = text.trim() ? reading?.combos : null;
  const name = label.toLowerCase();
  return (
    <li class={wins ? "player player-winner" : "player"}>
      <div class="player-head">
        <h3>{label}</h3>
        {wins && <span class="badge">Winner</span>}
        {combos != null && (
          <span class="note">
            {combos.toLocaleString("en")} combo{combos === 1 ? "" : "s"}
          </span>
        )}
        <div>
          <button class="calculator-quiet" aria-label={`Edit range of ${name}`} onClick={() => editRange(seat)}>
            Edit range
          </button>
          <button class="calculator-quiet" aria-label={`Clear ${name}`} onClick={() => field.pick([])}>
            Clear
          </button>
          {spot.value.table.players.length > MIN_PLAYERS && (
            <button class="calculator-quiet" aria-label={`Remove ${name}`} onClick={() => remove(seat)}>
              ×
            </button>
          )}
        </div>
      </div>
      <div class="calculator-entry">
        {children}
        <TextField
          hideLabel
          label={label}
          value={text}
          placeholder="Cards, a range, or random"
          onInput={field.type}
          problem={problem}
          warnings={reading?.warnings}
        />
      </div>
      <Figures found={found} />
    </li>
  );
}

function Figures({ found }: { found?: PlayerEquity }) {
  return (
    <div class="player-figures">
      <strong data-testid="equity">{found?.figure ?? "–"}</strong>
      {found?.error && <span class="note">{found.error}</span>}
      <dl class="note">
        {found?.parts.map(({ label, figure }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="player-bar">
        <div style={{ width: `${100 * (found?.equity ?? 0)}%` }} />
      </div>
    </div>
  );
}
