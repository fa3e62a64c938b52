/** Paint shows at once, and the library turns it into text a moment later. */
import { batch, effect, signal } from "@preact/signals";
import { ask } from "../engine/engine.ts";
import type { Weights } from "../engine/protocol.ts";
import { changePlayer, spot } from "../state/store.ts";

interface Draft {
  seat: number;
  weights: Weights;
  /** The seat as it was painted over. Any change to it but our own ends the draft, and its replies are dropped. */
  over: { state: string };
  written: boolean;
}

export const draft = signal<Draft | null>(null);

/** Lays `coat` over the player's draft, or over `read` if there is none yet. */
export function paint(seat: number, read: Weights, coat: Weights): void {
  const last = draft.peek()?.seat === seat ? draft.peek() : null;
  const before = last?.weights ?? read;
  if (Object.entries(coat).every(([combo, weight]) => (before[combo] ?? 0) === weight)) return;
  const weights = Object.fromEntries(Object.entries({ ...before, ...coat }).filter(([, weight]) => weight > 0));
  draft.value = { seat, weights, over: last?.over ?? { state: stateOf(seat) }, written: false };
}

/** Ends a stroke, which is one step for Back. */
export async function write(): Promise<void> {
  const stroke = draft.peek();
  if (!stroke || stroke.written) return;
  draft.value = { ...stroke, written: true };
  const { answer } = await ask({ ask: "writeRange", weights: stroke.weights });
  if (draft.peek()?.over !== stroke.over) return;
  if (answer === undefined) return forgetDraft();
  batch(() => {
    changePlayer(stroke.seat, answer);
    stroke.over.state = stateOf(stroke.seat);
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
  if (draft.value && draft.value.over.state !== stateOf(draft.value.seat)) forgetDraft();
});
addEventListener("popstate", forgetDraft);
