import { useLayoutEffect, useState } from "preact/hooks";
import { setup } from "../engine/setup.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { MAX_PLAYERS } from "../state/spot.ts";
import { change, changeTable, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { Working } from "../ui/Working.tsx";
import "./Calculator.css";
import { focusPlayer } from "./focusPlayer.ts";
import { GameRules } from "./GameRules.tsx";
import { gameNamed } from "./games.ts";
import { Picker } from "./Picker.tsx";
import { type CardField, useCardFields } from "./cardFields.ts";
import { Player } from "./Player.tsx";
import { Slots } from "./Slots.tsx";

/** How many slots are laid out until the engine has loaded. */
const DEFAULT_SLOTS = { player: 2, board: 5 };
/** Room is kept for this, so that the players do not move when an answer comes. */
const LONGEST_METHOD = "Sampled from 00,000,000 deals; ± is one standard error.";

export function Calculator({ reading, equity }: { reading: Asked<"table">; equity: Asked<"equity"> }) {
  const { table } = spot.value;
  const { players, board, boards, dead } = useCardFields(reading);
  const [picking, setPicking] = useState<string>();
  const pick = (field: CardField) => setPicking(field.label);

  const game = gameNamed(table.rules.game);
  const hasBoard = game?.board !== 0;
  const isBoardSetAside = !hasBoard && [table.board, ...table.boards].some((text) => text.trim());
  const fields = [...players, ...(hasBoard ? [board, ...boards] : []), dead];
  const picked = fields.find(({ label }) => label === picking);
  useLayoutEffect(() => setPicking(picked?.label), [!picked]); // The Back button may remove the field.
  const maxPlayers = Math.min(MAX_PLAYERS, reading.latest?.maxPlayers ?? MAX_PLAYERS);

  const slots = (field: CardField, room?: number) => (
    <Slots field={field} room={room} wild={reading.latest?.wild ?? []} disabled={!!reading.problem} onOpen={pick} />
  );
  const entry = (field: CardField, placeholder: string, room?: number) => (
    <div class="calculator-entry">
      {slots(field, room)}
      <TextField
        hideLabel
        label={field.label}
        value={field.text}
        placeholder={placeholder}
        onInput={field.type}
        problem={field.reading?.problem}
        warnings={field.reading?.warnings}
      />
    </div>
  );

  return (
    <section class="panel stack calculator" aria-labelledby="calculator">
      <h2 id="calculator" class="visually-hidden">
        Calculator
      </h2>
      <GameRules problem={reading.problem?.message} />
      {isBoardSetAside && <p class="note">This game has no board. Yours is kept for when you choose one that has.</p>}
      {hasBoard && (
        <div>
          <div class="calculator-head">
            <h3>{boards.length ? "Shared by every board" : "Board"}</h3>
            <button
              data-once
              class="calculator-quiet"
              disabled={boards.length >= (setup.value?.maxBoards ?? 0)}
              onClick={addBoard}
            >
              Add a board
            </button>
          </div>
          {entry(board, "No cards yet", board.latest?.room ?? DEFAULT_SLOTS.board)}
          {boards.map((field, at) => (
            <div key={at}>
              <div class="calculator-head">
                <h3>{field.label}</h3>
                <button
                  data-once
                  class="calculator-quiet"
                  aria-label={`Remove board ${at + 1}`}
                  onClick={() => removeBoard(at)}
                >
                  Remove
                </button>
              </div>
              {entry(field, "Its own cards", field.latest?.room ?? 1)}
            </div>
          ))}
        </div>
      )}
      <div class="calculator-players">
        <div>
          <div class="note calculator-method">
            <p role="status">{equity.answer?.method ?? (equity.working ? "Working…" : "No result yet.")}</p>
            <p class="placeholder">{LONGEST_METHOD}</p>
          </div>
          <Working working={equity.working && !!setup.value} progress={equity.progress} />
          {equity.problem?.players.length === 0 && (
            <p class="problem" role="alert">
              {equity.problem.message}
            </p>
          )}
        </div>
        <ul>
          {players.map((field, seat) => (
            <Player key={seat} seat={seat} field={field} equity={equity}>
              {slots(field, game?.hole ?? DEFAULT_SLOTS.player)}
            </Player>
          ))}
        </ul>
        <div class="row">
          <button disabled={players.length >= maxPlayers} data-once onClick={addPlayer}>
            Add a player
          </button>
          <button onClick={clear}>Clear the table</button>
        </div>
      </div>
      <div>
        <div class="calculator-head">
          <h3>Dead cards</h3>
        </div>
        {entry(dead, "Cards that are out of play")}
      </div>
      {picked && (
        <Picker
          field={picked}
          fields={fields}
          reading={reading.latest}
          onMove={pick}
          onClose={() => setPicking(undefined)}
        />
      )}
    </section>
  );
}

function clear(): void {
  const { table } = spot.peek();
  const players = table.players.map(() => "");
  change({ table: { ...table, players, board: "", boards: [], dead: "", keep: [] }, filters: [] });
}

function addPlayer(click: MouseEvent): void {
  const { players } = spot.peek().table;
  changeTable({ players: [...players, ""] });
  focusPlayer(players.length, click);
}

function addBoard(): void {
  const { boards } = spot.peek().table;
  changeTable({ boards: boards.length ? [...boards, ""] : ["", ""] });
}

/** The last board that is left joins the shared cards. */
function removeBoard(at: number): void {
  const { board, boards } = spot.peek().table;
  const left = boards.toSpliced(at, 1);
  changeTable(left.length > 1 ? { boards: left } : { boards: [], board: [board, ...left].join(" ").trim() });
}
