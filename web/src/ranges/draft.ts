/** The weights that are being painted. They show at once, and the library writes them as text a moment later. */
import { batch, effect, signal } from "@preact/signals";
import { ask } from "../engine/engine.ts";
import type { Weights } from "../engine/protocol.ts";
import { changePlayer, spot } from "../state/store.ts";

interface Draft {
  seat: number;
  weights: Weights;
  /** The seat's state under the draft. If anything else changes it, the draft ends and late replies are ignored. */
  base: { state: string };
  written: boolean;
}

export const draft = signal<Draft | null>(null);

/** Applies `changes` to the player's draft, or to the weights that were `read` if there is no draft yet. */
export function paint(seat: number, read: Weights, changes: Weights): void {
  const last = draft.peek()?.seat === seat ? draft.peek() : null;
  const before = last?.weights ?? read;
  if (Object.entries(changes).every(([combo, weight]) => (before[combo] ?? 0) === weight)) return;
  const weights = Object.fromEntries(Object.entries({ ...before, ...changes }).filter(([, weight]) => weight > 0));
  draft.value = { seat, weights, base: last?.base ?? { state: stateOf(seat) }, written: false };
}

/** Writes the draft into the player's text. Each stroke is one step for the Back button. */
export async function write(): Promise<void> {
  const stroke = draft.peek();
  if (!stroke || stroke.written) return;
  draft.value = { ...stroke, written: true };
  const { answer } = await ask({ ask: "writeRange", weights: stroke.weights });
  if (draft.peek()?.base !== stroke.base) return;
  if (answer === undefined) return forgetDraft();
  batch(() => {
    changePlayer(stroke.seat, answer);
    stroke.base.state = stateOf(stroke.seat);
  });
}

export function forgetDraft(): void {
  draft.value = null;
}

function stateOf(seat: number): string {
  const { rules, players } = spot.value.table;
  return JSON.stringify([rules, players.length, players[seat]]);
}

effect(() => {
  if (draft.value && draft.value.base.state !== stateOf(draft.value.seat)) forgetDraft();
});
addEventListener("popstate", forgetDraft);
