/** Named ranges as JSON, in a file or in the browser's storage. This is a stored format: see docs/page.md. */

export interface SavedRange {
  name: string;
  game: string;
  text: string;
}

const FORMAT = "handrank-ranges";
const VERSION = 1;
export const MAX_RANGES = 1000;
export const MAX_NAME_LENGTH = 80;
export const MAX_CHARACTERS = 2_000_000;
/** No encoding takes more bytes for that many characters, so a bigger file is refused before it is read. */
export const MAX_BYTES = 4 * MAX_CHARACTERS;
/** What stands for bytes that are not text. A name that really holds one is written with an escape. */
const UNREADABLE = "\ufffd";

/** Its message is a clause, which the page puts after "because". */
export class StoreError extends Error {}

/** This has the same limits as `readRanges`, so that whatever is written can be read. */
export function writeRanges(ranges: SavedRange[]): string {
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2)}\n`.replaceAll(
    UNREADABLE,
    "\\ufffd",
  );
  if (ranges.length > MAX_RANGES) throw new StoreError(`that would pass the limit of ${withCommas(MAX_RANGES)} ranges`);
  if (text.length > MAX_CHARACTERS) {
    throw new StoreError(`the ranges would pass the limit of ${withCommas(MAX_CHARACTERS)} characters`);
  }
  return text;
}

export async function readRangeFile(file: Blob): Promise<SavedRange[]> {
  if (file.size > MAX_BYTES) throw tooLong();
  const text = await textOf(file);
  if (text.includes(UNREADABLE)) throw new StoreError("it is not text in UTF-8, or in UTF-16 with a byte-order mark");
  return readRanges(text.replaceAll("\r\n", "\n"));
}

export function readRanges(text: string): SavedRange[] {
  if (text.length > MAX_CHARACTERS) throw tooLong();
  const { format, version, ranges, ...others } = fieldsOf(parsed(text));
  if (format !== FORMAT)
    throw new StoreError(`it is not a list of ranges from this page: its format is not "${FORMAT}"`);
  if (typeof version === "number" && version > VERSION) {
    throw new StoreError(`it is of version ${version}, from a newer page, and this one reads version ${VERSION}`);
  }
  if (version !== VERSION) throw new StoreError(`its version is not the number ${VERSION}`);
  if (!Array.isArray(ranges)) throw new StoreError('it has no list of "ranges"');
  if (ranges.length > MAX_RANGES)
    throw new StoreError(`it has more than the limit of ${withCommas(MAX_RANGES)} ranges`);
  refuseUnknownFields(others, "it");
  return ranges.map((range, place) => rangeIn(range, `range ${place + 1}`));
}

export function isSame(one: SavedRange, other: SavedRange): boolean {
  return one.name === other.name && one.game === other.game && one.text === other.text;
}

/** A range that is saved already is not added again. A range whose name is taken gets a number: "Button (2)". */
export function merged(saved: SavedRange[], added: SavedRange[]): SavedRange[] {
  const all = [...saved];
  const named = new Map(saved.map((range) => [range.name, range]));
  for (const range of added) {
    for (let copy = 1; ; copy++) {
      const ending = copy > 1 ? ` (${copy})` : "";
      const renamed = { ...range, name: range.name.slice(0, MAX_NAME_LENGTH - ending.length) + ending };
      const namesake = named.get(renamed.name);
      if (!namesake) {
        named.set(renamed.name, renamed);
        all.push(renamed);
      }
      if (!namesake || isSame(namesake, renamed)) break;
    }
  }
  return all;
}

function rangeIn(value: unknown, which: string): SavedRange {
  const { name, game, text, ...others } = fieldsOf(value);
  const requireText = (field: string, part: unknown) => {
    if (typeof part === "string" && part.trim()) return part;
    throw new StoreError(`${which} has no "${field}" in quotes`);
  };
  const range = { name: requireText("name", name), game: requireText("game", game), text: requireText("text", text) };
  if (range.name.length > MAX_NAME_LENGTH) {
    throw new StoreError(`the name of ${which} is past the limit of ${MAX_NAME_LENGTH} characters`);
  }
  refuseUnknownFields(others, which);
  return range;
}

/** An unknown field is an error, because the next save would lose it. */
function refuseUnknownFields(fields: object, owner: string): void {
  const [field] = Object.keys(fields);
  if (field !== undefined) throw new StoreError(`${owner} has a field, "${field.slice(0, 20)}", that does not belong`);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new StoreError(text.trim() ? "it is damaged or cut short: it is not JSON" : "it is empty");
  }
}

/** Unlike `Blob.text`, a FileReader follows a byte-order mark. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new StoreError("the browser could not read it"));
    reader.readAsText(file);
  });
}

function tooLong(): StoreError {
  return new StoreError(`it is longer than the limit of ${withCommas(MAX_CHARACTERS)} characters`);
}

function withCommas(count: number): string {
  return count.toLocaleString("en");
}
