/** The spot on show, kept in step with the address so that Back undoes. */
import { signal } from "@preact/signals";
import type { Table } from "../engine/protocol.ts";
import { AddressWriter } from "./address.ts";
import { LinkError, readLink, writeLink } from "./link.ts";
import { DEFAULT_SPOT, type Spot, withoutPlayer, withValidSeats } from "./spot.ts";

/** Changes from one source are one step to undo, until there is a pause of this length. */
const UNDO_PAUSE_MS = 1500;

export const spot = signal<Spot>(DEFAULT_SPOT);
/** Why the address was refused, if it was. */
export const linkProblem = signal<string | null>(null);

const address = new AddressWriter(history, location);
let last: { source?: string; time: number } = { time: 0 };

/** `source` names the field or slider, if this is one of a run of small changes. */
export function change(part: Partial<Spot>, source?: string): void {
  const next = withValidSeats({ ...spot.peek(), ...part });
  const written = writeLink(next);
  if (written === writeLink(spot.peek())) return;
  spot.value = next;
  linkProblem.value = null;
  const sameStep = source !== undefined && source === last.source && performance.now() - last.time < UNDO_PAUSE_MS;
  last = { source, time: performance.now() };
  if (sameStep) address.replace(`#${written}`);
  else address.push(`#${written}`);
}

export function changeTable(part: Partial<Table>, source?: string): void {
  change({ table: { ...spot.peek().table, ...part } }, source);
}

export function changePlayer(seat: number, text: string, source?: string): void {
  changeTable({ players: spot.peek().table.players.with(seat, text) }, source);
}

export function removePlayer(seat: number): void {
  change(withoutPlayer(spot.peek(), seat));
}

export function link(): string {
  return new URL(`#${writeLink(spot.peek())}`, location.href).href;
}

function readAddress(): void {
  address.forget();
  last = { time: 0 };
  try {
    spot.value = location.hash.length > 1 ? readLink(location.hash.slice(1)) : DEFAULT_SPOT;
    linkProblem.value = null;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    linkProblem.value = `This link was not opened, because ${error.message}.`;
  }
}

addEventListener("popstate", readAddress);
// The user may be on the way to copy the address, or to reload the page.
for (const leaving of ["blur", "beforeunload"]) addEventListener(leaving, () => address.flush());
readAddress();
