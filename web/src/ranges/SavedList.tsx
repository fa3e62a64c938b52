import { titleOf } from "../calculator/games.ts";
import { spot } from "../state/store.ts";
import { type Row, rows } from "./deleted.ts";
import type { SavedRange } from "./rangeFile.ts";

interface SavedListProps {
  onUse(range: SavedRange): void;
  onDelete(row: Row): void;
  onUndo(row: Row): void;
}

export function SavedList({ onUse, onDelete, onUndo }: SavedListProps) {
  const { table, player } = spot.value;
  return (
    <ul class="saved-list">
      {rows.value.map((row, at) => {
        const { range, isDeleted } = row;
        const isInUse = range.game === table.rules.game && range.text === table.players[player]?.trim();
        return (
          <li key={at} class={isDeleted ? "saved-deleted" : undefined}>
            <div>
              {isDeleted ? <s>{range.name}</s> : <b>{range.name}</b>}
              <p class="note">
                {isInUse && !isDeleted && <span class="saved-in-use">In use · </span>}
                {titleOf(range.game)} · {range.text.slice(0, 200)}
              </p>
            </div>
            <button
              data-once
              aria-label={`${isDeleted ? "Put back" : "Use"} ${range.name}`}
              onClick={() => (isDeleted ? onUndo(row) : onUse(range))}
            >
              {isDeleted ? "Put back" : "Use"}
            </button>
            <button
              aria-label={`${isDeleted ? "Deleted" : "Delete"} ${range.name}`}
              aria-disabled={isDeleted}
              onClick={() => isDeleted || onDelete(row)}
            >
              {isDeleted ? "Deleted" : "Delete"}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
