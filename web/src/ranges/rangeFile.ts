/** Named ranges as JSON, in a file or in the browser's storage. This is a stored format: see docs/page.md. */

export interface SavedRange {
  name: string;
  game: string;
  text: string;
}

const FORMAT = "handrank-ranges";
const VERSION = 1;
export const MAX_RANGES = 1000;
export const MAX_IN_A_NAME = 80;
export const MAX_CHARACTERS = 2_000_000;
/** Room for that many characters in any encoding, so that a bigger file need not be read. */
export const MAX_BYTES = 4 * MAX_CHARACTERS;

/** Its message is a cause, to follow "because". */
export class Refusal extends Error {}

/** Refuses what `readRanges` would, so that whatever is written can be read. */
export function writeRanges(ranges: SavedRange[]): string {
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2)}\n`;
  if (ranges.length > MAX_RANGES) throw new Refusal(`that would pass the limit of ${figure(MAX_RANGES)} ranges`);
  if (text.length > MAX_CHARACTERS) {
    throw new Refusal(`the ranges would pass the limit of ${figure(MAX_CHARACTERS)} characters`);
  }
  return text;
}

export async function readRangeFile(file: Blob): Promise<SavedRange[]> {
  if (file.size > MAX_BYTES) throw tooLong();
  return readRanges(decoded(new Uint8Array(await file.arrayBuffer())).replaceAll("\r\n", "\n"));
}

export function readRanges(text: string): SavedRange[] {
  if (text.length > MAX_CHARACTERS) throw tooLong();
  const { format, version, ranges, ...others } = fieldsOf(parsed(text));
  if (format !== FORMAT) throw new Refusal(`it is not a list of ranges from this page: its format is not "${FORMAT}"`);
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal(`it is of version ${version}, from a newer page, and this one reads version ${VERSION}`);
  }
  if (version !== VERSION) throw new Refusal(`its version is not the number ${VERSION}`);
  if (!Array.isArray(ranges)) throw new Refusal('it has no list of "ranges"');
  if (ranges.length > MAX_RANGES) throw new Refusal(`it has more than the limit of ${figure(MAX_RANGES)} ranges`);
  refuseAny(others, "it");
  return ranges.map((range, place) => rangeIn(range, `range ${place + 1}`));
}

export function isSame(one: SavedRange, other: SavedRange): boolean {
  return one.name === other.name && one.game === other.game && one.text === other.text;
}

/** One that is there already is not added again. One whose name is taken gets a number, as in "Button (2)". */
export function merged(saved: SavedRange[], added: SavedRange[]): SavedRange[] {
  const all = [...saved];
  const named = new Map(saved.map((range) => [range.name, range]));
  for (const range of added) {
    for (let copy = 1; ; copy++) {
      const ending = copy > 1 ? ` (${copy})` : "";
      const renamed = { ...range, name: range.name.slice(0, MAX_IN_A_NAME - ending.length) + ending };
      const holder = named.get(renamed.name);
      if (!holder) {
        named.set(renamed.name, renamed);
        all.push(renamed);
      }
      if (!holder || isSame(holder, renamed)) break;
    }
  }
  return all;
}

function rangeIn(value: unknown, which: string): SavedRange {
  const { name, game, text, ...others } = fieldsOf(value);
  const filled = (field: string, part: unknown) => {
    if (typeof part === "string" && part.trim()) return part;
    throw new Refusal(`${which} has no "${field}" in quotes`);
  };
  const range = { name: filled("name", name), game: filled("game", game), text: filled("text", text) };
  if (range.name.length > MAX_IN_A_NAME) {
    throw new Refusal(`the name of ${which} is past the limit of ${MAX_IN_A_NAME} characters`);
  }
  refuseAny(others, which);
  return range;
}

/** A field that is not understood would be lost at the next save. */
function refuseAny(fields: object, owner: string): void {
  const [field] = Object.keys(fields);
  if (field !== undefined) throw new Refusal(`${owner} has a field, "${field.slice(0, 20)}", that does not belong`);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(text.trim() ? "it is damaged or cut short: it is not JSON" : "it is empty");
  }
}

/** JSON starts with a plain character, so UTF-16 shows by its zero byte even with no mark. */
function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("it is not text in UTF-8 or UTF-16");
  }
}

function tooLong(): Refusal {
  return new Refusal(`it is longer than the limit of ${figure(MAX_CHARACTERS)} characters`);
}

function figure(count: number): string {
  return count.toLocaleString("en");
}
