import type { Rules } from "../engine/protocol.ts";
import { setup } from "../engine/setup.ts";
import { changeTable, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { Deal } from "./Deal.tsx";

const JOKERS = [0, 1, 2];
const TITLES = new Map([
  ["five-card", "Five-card high"],
  ["holdem", "Texas hold’em"],
  ["stud", "Seven-card stud"],
  ["omaha", "Omaha"],
  ["omaha5", "Five-card Omaha"],
  ["omaha6", "Six-card Omaha"],
  ["omaha8", "Omaha hi/lo"],
  ["big-o", "Big O"],
  ["stud8", "Stud hi/lo"],
  ["short-deck", "Short deck"],
  ["short-deck-trips", "Short deck, trips over straight"],
  ["razz", "Razz"],
  ["ace-to-five", "A-5 lowball"],
  ["deuce-to-seven", "2-7 lowball"],
  ["badugi", "Badugi"],
]);

function changeRules(part: Partial<Rules>, source?: string): void {
  changeTable({ rules: { ...spot.peek().table.rules, ...part } }, source);
}

function changeGame(game: string): void {
  const hasBoard = setup.peek()?.games.find(({ name }) => name === game)?.board !== 0;
  changeTable({ rules: { ...spot.peek().table.rules, game }, ...(hasBoard ? {} : { board: "", boards: [] }) });
}

/** The game and its wild cards. `problem` is the library's error, if it refused them. */
export function GameRules({ problem }: { problem?: string }) {
  const { game, wild, jokers, bug } = spot.value.table.rules;
  const games = setup.value?.games ?? [];
  const rule = games.find(({ name }) => name === game)?.rule;
  const names = new Set([...games.map(({ name }) => name), game]);
  const wilds = [wild.trim(), jokers && `${jokers} joker${jokers > 1 ? "s" : ""}`, bug && "bug"].filter(Boolean);
  const wildProblem = wilds.length ? problem : undefined;
  return (
    <div class="calculator-rules">
      <div class="calculator-game">
        <div class="field">
          <label for="game">Game</label>
          <select id="game" value={game} onChange={({ currentTarget }) => changeGame(currentTarget.value)}>
            {[...names].map((name) => (
              <option key={name} value={name}>
                {TITLES.get(name) ?? name}
              </option>
            ))}
          </select>
        </div>
        <Deal disabled={!!problem} />
      </div>
      <p class="note">{rule ?? "\u00a0"}</p>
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
