import type { Rules } from "../engine/protocol.ts";
import { setup } from "../engine/setup.ts";
import { changeTable, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { Deal } from "./Deal.tsx";
import { drawsLeft, gameNamed } from "./games.ts";

const JOKERS = [0, 1, 2];

function changeRules(part: Partial<Rules>, source?: string): void {
  changeTable({ rules: { ...spot.peek().table.rules, ...part } }, source);
}

function GameSelect() {
  const { game } = spot.value.table.rules;
  const games = setup.value?.games ?? [];
  return (
    <div class="field">
      <label for="game">Game</label>
      <select
        id="game"
        value={game}
        onChange={({ currentTarget }) => changeRules({ game: currentTarget.value }, "game")}
      >
        {!gameNamed(game) && <option value={game}>{setup.value ? "Choose a game" : "Loading…"}</option>}
        {[...new Set(games.map(({ family }) => family))].map((family) => (
          <optgroup key={family} label={family}>
            {games
              .filter((each) => each.family === family)
              .map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

function DrawsSelect() {
  const { table } = spot.value;
  const most = gameNamed(table.rules.game)?.maxDraws ?? 0;
  if (most < 2) return null;
  return (
    <div class="field">
      <label for="draws">Draws left</label>
      <select
        id="draws"
        value={drawsLeft(table)}
        onChange={({ currentTarget }) => changeTable({ draws: Number(currentTarget.value) })}
      >
        {Array.from({ length: most }, (_, less) => (
          <option key={less} value={less + 1}>
            {less + 1}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The game and its wild cards. `problem` is the library's error, if it refused them. */
export function GameRules({ problem }: { problem?: string }) {
  const { game, wild, jokers, bug } = spot.value.table.rules;
  const summary = gameNamed(game);
  const wilds = [wild.trim(), jokers && `${jokers} joker${jokers > 1 ? "s" : ""}`, bug && "bug"].filter(Boolean);
  const wildProblem = wilds.length ? problem : undefined;
  return (
    <div class="calculator-rules">
      <div class="calculator-game">
        <GameSelect />
        <DrawsSelect />
      </div>
      <Deal disabled={!!problem} />
      <p class="note">
        {summary?.rule ?? "\u00a0"}
        {!!summary?.draws && " Give the cards that each player keeps, and make any discards dead."}
        {drawsLeft(spot.value.table) > 1 &&
          " Keeps is the highest new card that a player holds for the next draw. Auto finds the best."}
      </p>
      {problem && !wildProblem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <details ref={(details) => void (details && wildProblem && (details.open = true))}>
        <summary>
          Wild cards: <span>{wilds.join(", ") || "none"}</span>
        </summary>
        <div class="calculator-wilds">
          <TextField
            label="Wild ranks"
            placeholder="2, J"
            value={wild}
            onInput={(text) => changeRules({ wild: text }, "wild")}
          />
          <div class="field">
            <label for="jokers">Jokers</label>
            <select
              id="jokers"
              value={jokers}
              onChange={({ currentTarget }) => changeRules({ jokers: Number(currentTarget.value) })}
            >
              {[...new Set([...JOKERS, jokers])].map((number) => (
                <option key={number} value={number}>
                  {number}
                </option>
              ))}
            </select>
          </div>
          <label class="calculator-bug">
            <input
              type="checkbox"
              checked={bug}
              onChange={({ currentTarget }) => changeRules({ bug: currentTarget.checked })}
            />
            Joker is the bug
          </label>
        </div>
        {wildProblem && (
          <p class="problem" role="alert">
            {wildProblem}
          </p>
        )}
      </details>
    </div>
  );
}
