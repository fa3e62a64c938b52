/** A spot as the part of an address after #. This is a stored format: see docs/page.md. */
import { MIN_PLAYERS, MAX_PLAYERS, type Spot, STREETS, VIEWS } from "./spot.ts";

const VERSION = "1";
const MAX_CHARACTERS = 1_000_000;
const SINGLE = ["v", "game", "wild", "jokers", "bug", "board", "dead", "view", "of", "against", "pays", ...STREETS];
const REPEATED = ["p", "b"];

export class LinkError extends Error {}

export function writeLink({ table, view, player, against, keeps, pays }: Spot): string {
  const { game, wild, jokers, bug } = table.rules;
  const optional = {
    wild,
    jokers: jokers || "",
    bug: bug ? 1 : "",
    board: table.board,
    dead: table.dead,
    against: against === null ? "" : against + 1,
    pays: pays ?? "",
    ...keeps,
  };
  const parts = [
    ["v", VERSION],
    ["game", game],
    ...table.players.map((text) => ["p", text]),
    ...table.boards.map((text) => ["b", text]),
    ...Object.entries(optional).filter(([, value]) => value !== ""),
    ["view", view],
    ["of", player + 1],
  ];
  const text = new URLSearchParams(parts.map((part) => part.map(String))).toString();
  return `${text}&check=${checksum(text)}`;
}

export function readLink(link: string): Spot {
  if (link.length > MAX_CHARACTERS)
    throw new LinkError(`it is longer than ${MAX_CHARACTERS.toLocaleString("en")} characters`);
  const parts = new URLSearchParams(link);
  const version = parts.get("v");
  if (version === null) throw new LinkError("it has no version");
  if (version !== VERSION) throw new LinkError("it was made by a newer version of this page");
  const check = parts.get("check");
  parts.delete("check");
  if (check !== checksum(parts.toString())) throw new LinkError("it was cut short or changed on its way here");
  for (const name of parts.keys()) {
    if (!REPEATED.includes(name) && (!SINGLE.includes(name) || parts.getAll(name).length > 1)) {
      throw new LinkError(`it has a part, ${name.slice(0, 20)}, that does not belong`);
    }
  }
  return spotIn(parts);
}

function spotIn(parts: URLSearchParams): Spot {
  const text = (name: string) => parts.get(name) ?? "";
  const whole = (name: string, least: number, most: number) => {
    const value = Number(text(name));
    if (Number.isInteger(value) && least <= value && value <= most) return value;
    throw new LinkError(`its ${name} is not from ${least} to ${most}`);
  };
  const players = parts.getAll("p");
  const view = VIEWS.find((name) => name === text("view"));
  if (!view) throw new LinkError("it names no view");
  if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
    throw new LinkError(`it does not have ${MIN_PLAYERS} to ${MAX_PLAYERS} players`);
  }
  if (parts.getAll("b").length > MAX_PLAYERS) throw new LinkError("it has too many boards");
  const rules = { game: text("game"), wild: text("wild"), jokers: whole("jokers", 0, 99), bug: !!whole("bug", 0, 1) };
  return {
    table: { rules, players, board: text("board"), boards: parts.getAll("b"), dead: text("dead") },
    view,
    player: whole("of", 1, players.length) - 1,
    against: parts.has("against") ? whole("against", 1, players.length) - 1 : null,
    keeps: { flop: text("flop"), turn: text("turn"), river: text("river") },
    pays: parts.get("pays"),
  };
}

/** The FNV-1a hash. Without it, a link that lost its end would read as another spot. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
