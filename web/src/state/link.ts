/** A spot as the part of an address after #. This is a stored format: see docs/page.md. */
import type { Table } from "../engine/protocol.ts";
import { DEFAULT_SPOT, MAX_PLAYERS, MIN_PLAYERS, SEATED_VIEWS, type Seats, type Spot, STREETS, VIEWS } from "./spot.ts";

const VERSION = "2";
const MAX_CHARACTERS = 1_000_000;
const MAX_DRAWS = 3;
const TEXTS = ["level", "flops", "hand", "question", "given"] as const;
const IN_EVERY_VERSION = ["v", "game", "wild", "jokers", "bug", "board", "dead", "view", "of"];

/** For each version: the parts that come at most once, those that may repeat, and the reader of the views' parts. */
const FORMATS = new Map([
  ["1", { single: ["against", "pays", ...STREETS], repeated: ["p", "b"], readViews: viewsInVersion1 }],
  [
    VERSION,
    {
      single: ["draws", "by", ...TEXTS, ...SEATED_VIEWS.map(seatsPart)],
      repeated: ["p", "b", "k", ...STREETS],
      readViews: viewsIn,
    },
  ],
]);

export class LinkError extends Error {}

export function writeLink(spot: Spot): string {
  const { table, seats, filters, rankBy } = spot;
  const { game, wild, jokers, bug } = table.rules;
  const each = (name: string, texts: string[]) => texts.map((text) => [name, text]);
  const bySeat = (name: string, texts: string[]) => each(name, texts.slice(0, texts.findLastIndex(Boolean) + 1));
  const optional = [
    ...Object.entries({ wild, jokers, bug: Number(bug), board: table.board, dead: table.dead, draws: table.draws }),
    ...SEATED_VIEWS.map((view) => [seatsPart(view), seats[view] && seatsText(seats[view])]),
    ["by", rankBy === DEFAULT_SPOT.rankBy ? "" : rankBy],
    ...TEXTS.map((name) => [name, spot[name]]),
  ];
  const filtersOn = (street: string) => filters.map((own) => own[street] ?? "");
  const parts = [
    ["v", VERSION],
    ["game", game],
    ...each("p", table.players),
    ...each("b", table.boards),
    ...bySeat("k", table.keep ?? []),
    ...optional.filter(([, value]) => value),
    ...STREETS.flatMap((street) => bySeat(street, filtersOn(street))),
    ["view", spot.view],
    ["of", spot.player + 1],
  ];
  const text = new URLSearchParams(parts.map((part) => part.map(String))).toString();
  return `${text}&check=${checksum(text)}`;
}

export function readLink(link: string): Spot {
  if (link.length > MAX_CHARACTERS)
    throw new LinkError(`it is longer than ${MAX_CHARACTERS.toLocaleString("en")} characters`);
  const parts = new URLSearchParams(link);
  const version = parts.get("v");
  if (!version) throw new LinkError("it has no version");
  const format = FORMATS.get(version);
  if (!format) throw new LinkError("it was made by a newer version of this page");
  const check = parts.get("check");
  parts.delete("check");
  if (check !== checksum(parts.toString())) throw new LinkError("it was cut short or changed on its way here");
  for (const name of new Set(parts.keys())) {
    const most = format.repeated.includes(name) ? MAX_PLAYERS : 1;
    if (![...IN_EVERY_VERSION, ...format.single, ...format.repeated].includes(name)) {
      throw new LinkError(`it has a part, ${name.slice(0, 20)}, that does not belong`);
    }
    if (parts.getAll(name).length > most) throw new LinkError(`it has the part ${name} too many times`);
  }
  const table = tableIn(parts);
  const view = VIEWS.find((name) => name === parts.get("view"));
  if (!view) throw new LinkError("it names no view");
  const spot = { ...DEFAULT_SPOT, table, view, player: seatIn(parts.get("of"), table) };
  return { ...spot, ...format.readViews(parts, spot) };
}

function tableIn(parts: URLSearchParams): Table {
  const text = (name: string) => parts.get(name) ?? "";
  const count = (name: string, most: number) => whole(text(name), `its ${name}`, 0, most);
  const players = parts.getAll("p");
  if (players.length < MIN_PLAYERS) throw new LinkError(`it has fewer than ${MIN_PLAYERS} players`);
  return {
    rules: { game: text("game"), wild: text("wild"), jokers: count("jokers", 99), bug: !!count("bug", 1) },
    players,
    board: text("board"),
    boards: parts.getAll("b"),
    dead: text("dead"),
    draws: count("draws", MAX_DRAWS) || null,
    keep: partsBySeat(parts, "k", players),
  };
}

function viewsIn(parts: URLSearchParams, { table }: Spot): Partial<Spot> {
  const seats: Spot["seats"] = {};
  for (const view of SEATED_VIEWS) {
    const [player, against, ...more] = parts.get(seatsPart(view))?.split("-") ?? [];
    if (player === undefined) continue;
    seats[view] = { player: seatIn(player, table), against: against === undefined ? null : seatIn(against, table) };
    if (more.length || seats[view].player === seats[view].against) {
      throw new LinkError("a view does not have two different players");
    }
  }
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, parts.get(name) ?? ""])),
    seats,
    filters: filtersOf((street) => partsBySeat(parts, street, table.players)),
    rankBy: parts.get("by") || DEFAULT_SPOT.rankBy,
  };
}

/** Version 1 had one choice of players, which the view on show keeps. Its filters were those of the chosen player. */
function viewsInVersion1(parts: URLSearchParams, { table, view, player }: Spot): Partial<Spot> {
  const another = Number(player === 0);
  const named = parts.has("against") ? seatIn(parts.get("against"), table) : null;
  const against = named === player ? another : named;
  const filters = filtersOf((street) => [...Array<string>(player).fill(""), parts.get(street) ?? ""]);
  const seats: Spot["seats"] = filters.length ? { hits: { player, against } } : {};
  if (view === "hits" || view === "flops") seats[view] = { player, against };
  if (view === "next" || view === "holds") seats[view] = { player, against: null };
  if (view === "compare") seats[view] = { player, against: against ?? another };
  return {
    seats,
    filters,
    rankBy: parts.get("pays") || (view === "holds" && against === null ? "strength" : "equity"),
  };
}

/** Each seat's filters, up to the last seat that has one. `on` gives a street's filters by seat. */
function filtersOf(on: (street: string) => string[]): Spot["filters"] {
  const filters: Spot["filters"] = [];
  for (const street of STREETS) {
    on(street).forEach((text, seat) => {
      if (text) filters[seat] = { ...filters[seat], [street]: text };
    });
  }
  return Array.from(filters, (own) => own ?? {});
}

function partsBySeat(parts: URLSearchParams, name: string, players: string[]): string[] {
  const texts = parts.getAll(name);
  if (texts.length > players.length) throw new LinkError(`it has the part ${name} for a player that it lacks`);
  return texts;
}

function seatsPart(view: string): string {
  return `in-${view}`;
}

function seatsText({ player, against }: Seats): string {
  return against === null ? `${player + 1}` : `${player + 1}-${against + 1}`;
}

function seatIn(text: string | null, { players }: Table): number {
  return whole(text ?? "", "the number of a player", 1, players.length) - 1;
}

function whole(text: string, what: string, least: number, most: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && least <= value && value <= most) return value;
  throw new LinkError(`${what} is not from ${least} to ${most}`);
}

/** The FNV-1a hash. Without it, a link that lost its end would read as another spot. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
