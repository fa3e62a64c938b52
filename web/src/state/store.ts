/** The spot on show, kept in step with the address so that Back undoes. */
import { signal } from "@preact/signals";
import type { Table } from "../engine/protocol.ts";
import { LinkError, readLink, writeLink } from "./link.ts";
import { DEFAULT_SPOT, type Spot } from "./spot.ts";

/** Changes from one source are one step to undo, until there is a pause of this length. */
const UNDO_PAUSE_MS = 1500;
/** Browsers refuse a flood of changes to the address. */
const MS_BETWEEN_REWRITES = 350;

export const spot = signal<Spot>(DEFAULT_SPOT);
/** Why the address was refused, if it was. */
export const linkProblem = signal<string | null>(null);

let last: { source?: string; time: number } = { time: 0 };
let rewrite: { timer: number; run(): void } | null = null;

/** `source` names the field or slider, if this is one of a run of small changes. */
export function change(part: Partial<Spot>, source?: string): void {
  const next = withValidSeats({ ...spot.peek(), ...part });
  const address = `#${writeLink(next)}`;
  if (address === `#${writeLink(spot.peek())}`) return;
  spot.value = next;
  linkProblem.value = null;
  const sameStep = source !== undefined && source === last.source && performance.now() - last.time < UNDO_PAUSE_MS;
  last = { source, time: performance.now() };
  if (!sameStep) rewrite?.run();
  forgetRewrite();
  if (!sameStep) return history.pushState(null, "", address);
  const run = () => history.replaceState(null, "", address);
  rewrite = { run, timer: window.setTimeout(run, MS_BETWEEN_REWRITES) };
}

export function changeTable(part: Partial<Table>, source?: string): void {
  change({ table: { ...spot.peek().table, ...part } }, source);
}

export function changePlayer(seat: number, text: string, source?: string): void {
  changeTable({ players: spot.peek().table.players.with(seat, text) }, source);
}

export function link(): string {
  return new URL(`#${writeLink(spot.peek())}`, location.href).href;
}

/** Makes sure that `player` and `against` are two different seats of the table. */
function withValidSeats(next: Spot): Spot {
  const seats = next.table.players.length;
  const player = Math.min(next.player, seats - 1);
  const lost = next.against !== null && (next.against >= seats || next.against === player);
  return { ...next, player, against: lost ? Number(player === 0) : next.against };
}

function forgetRewrite(): void {
  clearTimeout(rewrite?.timer);
  rewrite = null;
}

function readAddress(): void {
  forgetRewrite();
  last = { time: 0 };
  try {
    spot.value = location.hash.length > 1 ? withValidSeats(readLink(location.hash.slice(1))) : DEFAULT_SPOT;
    linkProblem.value = null;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    linkProblem.value = `This link was not opened, because ${error.message}.`;
  }
}

addEventListener("popstate", readAddress);
readAddress();
