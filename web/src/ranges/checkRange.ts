import { ask } from "../engine/engine.ts";
import { setup } from "../engine/setup.ts";
import { StoreError, type SavedRange } from "./rangeFile.ts";

/** Throws if the library cannot read the range. Saving and importing both check, so any export can be imported. */
export async function checkRange({ name, game, text }: SavedRange): Promise<void> {
  const rules = { game, wild: "", jokers: 0, bug: false };
  const table = { rules, players: [text], board: "", boards: [], dead: "" };
  const { answer, problem } = await ask({ ask: "table", table });
  const cause = problem?.message ?? answer?.players[0]?.problem;
  if (cause) throw new StoreError(`“${name}” cannot be read: ${cause}`);
  if (!setup.value?.games.some((offered) => offered.name === game)) {
    throw new StoreError(`the game of “${name}”, “${game}”, is not named as this page names it`);
  }
}
