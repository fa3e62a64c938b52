/** The saved ranges, in this browser's local storage. */
import { signal } from "@preact/signals";
import { readRanges, StoreError, type SavedRange, writeRanges } from "./rangeFile.ts";

const KEY = "handrank-ranges";

interface Stored {
  ranges: SavedRange[];
  /** Why the storage cannot be used, if it cannot. */
  cause?: string;
  /** What is stored, if it cannot be read. */
  unreadable?: string;
}

export const stored = signal(readStored());

/** Edits what is stored now, which another tab may have changed. */
export function changeStored(edit: (ranges: SavedRange[]) => SavedRange[]): void {
  const { ranges, cause } = refresh();
  if (cause) throw new StoreError(cause);
  const text = writeRanges(edit(ranges));
  try {
    localStorage.setItem(KEY, text);
  } catch {
    throw new StoreError("this browser's storage is full or blocked");
  }
  refresh();
}

/** Removes unreadable data, unless it has changed since the user downloaded it. */
export function discard(downloaded: string): void {
  if (readStored().unreadable === downloaded) localStorage.removeItem(KEY);
  refresh();
}

function refresh(): Stored {
  return (stored.value = readStored());
}

function readStored(): Stored {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    return { ranges: text === null ? [] : readRanges(text) };
  } catch (error) {
    if (!(error instanceof StoreError)) return { ranges: [], cause: "this browser blocks the page's storage" };
    return {
      ranges: [],
      cause: `what this browser has stored cannot be read (${error.message})`,
      unreadable: text ?? "",
    };
  }
}

addEventListener("storage", refresh);
