/** The ranges that this browser keeps. */
import { signal } from "@preact/signals";
import { readRanges, Refusal, type SavedRange, writeRanges } from "./rangeFile.ts";

const KEY = "handrank-ranges";

interface Shelf {
  ranges: SavedRange[];
  /** Why it cannot be used, if it cannot. */
  cause?: string;
  /** What is stored, if it cannot be read. */
  unread?: string;
}

export const shelf = signal(look());

/** Edits what is stored now, which another tab may have changed. */
export function changeShelf(edit: (ranges: SavedRange[]) => SavedRange[]): void {
  const { ranges, cause } = refresh();
  if (cause) throw new Refusal(cause);
  const text = writeRanges(edit(ranges));
  try {
    localStorage.setItem(KEY, text);
  } catch {
    throw new Refusal("this browser's storage is full or blocked");
  }
  refresh();
}

/** Makes a fresh start, if what is stored is what the user has a copy of. */
export function discard(downloaded: string): void {
  if (look().unread === downloaded) localStorage.removeItem(KEY);
  refresh();
}

function refresh(): Shelf {
  return (shelf.value = look());
}

function look(): Shelf {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    return { ranges: text === null ? [] : readRanges(text) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { ranges: [], cause: "this browser blocks the page's storage" };
    return { ranges: [], cause: `what this browser has stored cannot be read (${error.message})`, unread: text ?? "" };
  }
}

addEventListener("storage", refresh);
