import { useLayoutEffect, useState } from "preact/hooks";
import { setup } from "../engine/setup.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { MAX_PLAYERS } from "../state/spot.ts";
import { changeTable, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { Working } from "../ui/Working.tsx";
import "./Calculator.css";
import { GameRules } from "./GameRules.tsx";
import { Picker } from "./Picker.tsx";
import { type Place, usePlaces } from "./places.ts";
import { Player } from "./Player.tsx";
import { Slots } from "./Slots.tsx";

/** How many slots are laid out until the engine has said. */
const FIRST_ROOM = { player: 2, board: 5 };

export function Calculator({ reading, equity }: { reading: Asked<"table">; equity: Asked<"equity"> }) {
  const { table } = spot.value;
  const { players, board, boards, dead } = usePlaces(reading);
  const [picking, setPicking] = useState<string>();
  const pick = (place: Place) => setPicking(place.label);

  const game = setup.value?.games.find(({ name }) => name === table.rules.game);
  const hasBoard = game?.board !== 0 || !!table.board || boards.length > 0;
  const places = [...players, ...(hasBoard ? [board, ...boards] : []), dead];
  const picked = places.find(({ label }) => label === picking);
  useLayoutEffect(() => setPicking(picked?.label), [!picked]); // Back may take the field away
  const maxPlayers = Math.min(MAX_PLAYERS, reading.latest?.maxPlayers ?? MAX_PLAYERS);

  const slots = (place: Place, room?: number) => (
    <Slots place={place} room={room} wild={reading.latest?.wild ?? []} disabled={!!reading.problem} onOpen={pick} />
  );
  const entry = (place: Place, placeholder: string, room?: number) => (
    <div class="calculator-entry">
      {slots(place, room)}
      <TextField
        hideLabel
        label={place.label}
        value={place.text}
        placeholder={placeholder}
        onInput={place.type}
        problem={place.field?.problem}
        warnings={place.field?.warnings}
      />
    </div>
  );

  return (
    <section class="panel stack calculator" aria-labelledby="calculator">
      <h2 id="calculator" class="unseen">
        Calculator
      </h2>
      <GameRules problem={reading.problem?.message} />
      {hasBoard && (
        <div>
          <div class="calculator-head">
            <h3>{boards.length ? "Shared by every board" : "Board"}</h3>
            <button
              class="calculator-quiet"
              disabled={boards.length >= (setup.value?.maxBoards ?? 0)}
              onClick={addBoard}
            >
              Add a board
            </button>
          </div>
          {entry(board, "No cards yet", board.latest?.room ?? FIRST_ROOM.board)}
          {boards.map((place, at) => (
            <div key={at}>
              <div class="calculator-head">
                <h3>{place.label}</h3>
                <button class="calculator-quiet" aria-label={`Remove board ${at + 1}`} onClick={() => removeBoard(at)}>
                  Remove
                </button>
              </div>
              {entry(place, "Its own cards", place.latest?.room ?? 1)}
            </div>
          ))}
        </div>
      )}
      <div class="calculator-players">
        <div>
          <p class="note" role="status">
            {equity.answer?.method ?? (equity.working ? "Working…" : "No result yet.")}
          </p>
          <Working working={equity.working && !!setup.value} progress={equity.progress} />
          {equity.problem?.players.length === 0 && (
            <p class="problem" role="alert">
              {equity.problem.message}
            </p>
          )}
        </div>
        <ul>
          {players.map((place, seat) => (
            <Player key={seat} seat={seat} place={place} equity={equity}>
              {slots(place, game?.hole ?? FIRST_ROOM.player)}
            </Player>
          ))}
        </ul>
        <div class="row">
          <button
            disabled={players.length >= maxPlayers}
            onClick={() => changeTable({ players: [...spot.peek().table.players, ""] })}
          >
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
          place={picked}
          places={places}
          reading={reading.latest}
          onMove={pick}
          onClose={() => setPicking(undefined)}
        />
      )}
    </section>
  );
}

function clear(): void {
  changeTable({ players: spot.peek().table.players.map(() => ""), board: "", boards: [], dead: "" });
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
