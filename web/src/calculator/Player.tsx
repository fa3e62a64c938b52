import type { ComponentChildren } from "preact";
import type { PlayerEquity } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { revealViews } from "../shell/Tabs.tsx";
import { MIN_PLAYERS } from "../state/spot.ts";
import { change, removePlayer, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import type { CardField } from "./cardFields.ts";
import { comboCount } from "./comboCount.ts";
import { focusPlayer } from "./focusPlayer.ts";
import { Keep } from "./Keep.tsx";
import "./Player.css";

interface PlayerProps {
  seat: number;
  field: CardField;
  equity: Asked<"equity">;
  /** The card slots. */
  children: ComponentChildren;
}

function editRange(seat: number): void {
  change({ view: "range", player: seat });
  document.getElementById("tab-range")?.focus({ preventScroll: true });
  revealViews();
}

export function Player({ seat, field, equity, children }: PlayerProps) {
  const { label, text, reading } = field;
  const found = equity.answer?.players[seat];
  const problem = reading?.problem ?? (equity.problem?.players.includes(seat) ? equity.problem.message : null);
  const isPat = !!field.latest && field.latest.cards.length === field.latest.room;
  const name = label.toLowerCase();
  return (
    <li class={found?.takes ? "player player-winner" : "player"}>
      <div class="player-head">
        <h3>{label}</h3>
        <div>
          <button class="calculator-quiet" aria-label={`Edit range of ${name}`} onClick={() => editRange(seat)}>
            Edit range
          </button>
          <button class="calculator-quiet" aria-label={`Clear ${name}`} onClick={() => field.pick([])}>
            Clear
          </button>
          {spot.value.table.players.length > MIN_PLAYERS && (
            <button
              data-once
              class="calculator-quiet"
              aria-label={`Remove ${name}`}
              onClick={(event) => (removePlayer(seat), focusPlayer(seat, event))}
            >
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
          rows="typed"
          value={text}
          placeholder="Cards or range"
          onInput={field.type}
          problem={problem}
          warnings={reading?.warnings}
        />
      </div>
      {!text.trim() ? (
        <p class="note">A random hand</p>
      ) : (
        field.latest?.combos != null && <p class="note">{reading ? comboCount(reading) : "\u00a0"}</p>
      )}
      {!isPat && <Keep seat={seat} used={found?.keep} />}
      <Figures found={found} latest={equity.latest?.players[seat]} />
    </li>
  );
}

/** Until there is a result, the `latest` one holds its place unseen, so that the fields below do not move. */
function Figures({ found, latest }: { found?: PlayerEquity; latest?: PlayerEquity }) {
  return (
    <div class="player-figures">
      <strong data-testid="equity">{found?.figure ?? "–"}</strong>
      <span class="player-aside">
        {found?.error && <span class="note">{found.error}</span>}
        {found?.takes && <span class="badge">{found.takes}</span>}
      </span>
      <dl class={found ? "note" : "note placeholder"}>
        {(found ?? latest)?.parts.map(({ label, figure }) => (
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
