/** Saved ranges that were deleted in this visit. Each keeps its row, so that nothing moves, and can be put back. */
import { computed, signal } from "@preact/signals";
import { isSame, merged, type SavedRange } from "./rangeFile.ts";
import { changeStored, stored } from "./storage.ts";

export interface Row {
  range: SavedRange;
  /** Its place among all the rows, deleted or not. */
  place: number;
  isDeleted: boolean;
}

/** In the order of their deletion. */
export const deleted = signal<Row[]>([]);

export const rows = computed<Row[]>(() => {
  const all = stored.value.ranges.map((range, place) => ({ range, place, isDeleted: false }));
  for (const row of deleted.value.toSorted((one, other) => one.place - other.place)) all.splice(row.place, 0, row);
  return all.map((row, place) => (row.isDeleted ? row : { ...row, place }));
});

export function deleteRow(row: Row): void {
  changeStored((saved) => saved.filter((other) => !isSame(other, row.range)));
  deleted.value = [...deleted.value, { ...row, isDeleted: true }];
}

/** Returns the range's name, which has a number if another range has taken its own since. */
export function putBack(row: Row): string {
  const above = rows.value.slice(0, rows.value.indexOf(row)).filter(({ isDeleted }) => !isDeleted);
  let added: SavedRange[] = [];
  changeStored((saved) => {
    added = merged(saved, [row.range]).slice(saved.length);
    return saved.toSpliced(above.length, 0, ...added);
  });
  deleted.value = deleted.value.filter((other) => other !== row);
  return (added[0] ?? row.range).name;
}
