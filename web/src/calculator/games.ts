import type { GameSummary, Table } from "../engine/protocol.ts";
import { setup } from "../engine/setup.ts";

/** Undefined until the engine has loaded. */
export function gameNamed(name: string): GameSummary | undefined {
  return setup.value?.games.find((game) => game.name === name);
}

export function titleOf(name: string): string {
  return gameNamed(name)?.title ?? name;
}

/** A number of draws that the game cannot have stays in the table, for when the game is changed back. */
export function drawsLeft({ rules, draws }: Table): number {
  const game = gameNamed(rules.game);
  return game ? Math.min(draws ?? game.draws, game.maxDraws) : 0;
}
