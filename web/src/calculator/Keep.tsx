import { changeTable, spot } from "../state/store.ts";
import { drawsLeft, gameNamed } from "./games.ts";

/** The highest rank that a player keeps after each draw but the last. `used` is what the result was found with. */
export function Keep({ seat, used }: { seat: number; used?: string }) {
  const { table } = spot.value;
  const between = drawsLeft(table) - 1;
  if (between < 1) return null;
  const [first = "", second = first] = (table.keep?.[seat] ?? "").split("/");
  const choose = (...ranks: string[]) => {
    const text = ranks[0] ? [...new Set(ranks)].join("/") : "";
    changeTable({ keep: table.players.map((_, other) => (other === seat ? text : (table.keep?.[other] ?? ""))) });
  };
  const options = (chosen: string) =>
    [...new Set([...(gameNamed(table.rules.game)?.keepRanks ?? []), chosen])].filter(Boolean).map((rank) => (
      <option key={rank} value={rank}>
        {rank} or better
      </option>
    ));
  return (
    <div class="player-keep">
      <label>
        Keeps
        <select
          aria-label={`Player ${seat + 1} keeps`}
          value={first}
          onChange={({ currentTarget: { value } }) => choose(value, second === first ? value : second)}
        >
          <option value="">{used && !first ? `Auto: ${inWords(used)}` : "Auto"}</option>
          {options(first)}
        </select>
      </label>
      {first && between > 1 && (
        <label>
          then
          <select
            aria-label={`Player ${seat + 1} then keeps`}
            value={second}
            onChange={({ currentTarget }) => choose(first, currentTarget.value)}
          >
            {options(second)}
          </select>
        </label>
      )}
    </div>
  );
}

function inWords(ranks: string): string {
  return ranks.includes("/") ? ranks.replace("/", ", then ") : `${ranks} or better`;
}
