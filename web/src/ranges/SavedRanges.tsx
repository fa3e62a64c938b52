import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { titleOf } from "../calculator/games.ts";
import { changeTable, spot } from "../state/store.ts";
import { save } from "../ui/save.ts";
import { TextField } from "../ui/TextField.tsx";
import { checkRange } from "./checkRange.ts";
import { deleted, deleteRow, putBack, type Row, rows } from "./deleted.ts";
import { forgetDraft } from "./draft.ts";
import {
  isSame,
  merged,
  MAX_NAME_LENGTH,
  readRangeFile,
  StoreError,
  type SavedRange,
  writeRanges,
} from "./rangeFile.ts";
import { SavedList } from "./SavedList.tsx";
import { changeStored, discard, stored } from "./storage.ts";
import "./SavedRanges.css";

interface Notice {
  text: string;
  bad?: boolean;
  choices?: Record<string, () => void>;
  /** Whether it is still true. It is shown only while it is. */
  holds?(): boolean;
  /** The focus goes to its first choice, because the button that asked may be far down the list. */
  takesFocus?: boolean;
}

export function SavedRanges() {
  const name = useSignal("");
  const [last, setNotice] = useState<Notice | null>(null);
  const notice = last?.holds?.() === false ? null : last;
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (last?.takesFocus) status.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [last]);
  const chooser = useRef<HTMLInputElement>(null);
  const { ranges, cause, unreadable } = stored.value;

  async function attempt(failure: string, work: () => Notice | Promise<Notice>) {
    try {
      setNotice(await work());
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof DOMException)) throw error;
      setNotice({ text: `${failure}, because ${error.message.replace(/\.$/, "")}.`, bad: true });
    }
  }

  /** Saves the name and the text as they are now, which may not be as they were when the user was asked. */
  function saveCurrent(replaceable?: SavedRange) {
    const { table, player } = spot.value;
    const range = { name: name.value.trim(), game: table.rules.game, text: table.players[player]?.trim() ?? "" };
    void attempt("Nothing was saved", async () => {
      if (!range.name) throw new StoreError("the range has no name");
      if (range.name.length > MAX_NAME_LENGTH) throw new StoreError(`a name has at most ${MAX_NAME_LENGTH} characters`);
      if (!range.text) throw new StoreError("the range is empty");
      await checkRange(range);
      return keep(range, replaceable);
    });
  }

  function rename(typed: string) {
    name.value = typed;
    setNotice(null); // It may ask about the old name.
  }

  /** Saves the range. If its name is taken by any range other than `replaceable`, it asks the user first. */
  function keep(range: SavedRange, replaceable = range): Notice {
    let clash: SavedRange | undefined;
    changeStored((saved) => {
      const place = saved.findIndex((other) => other.name === range.name);
      const namesake = saved[place];
      if (!namesake) return [...saved, range];
      if (isSame(namesake, replaceable)) return saved.with(place, range);
      clash = namesake;
      return saved;
    });
    if (!clash) return { text: `Saved “${range.name}”.` };
    const choices = {
      Replace: () => saveCurrent(clash),
      Cancel: () => setNotice(null),
    };
    return { text: `Another range is called “${range.name}”. Replace it?`, choices };
  }

  function remove(row: Row) {
    void attempt("Nothing was deleted", () => {
      deleteRow(row);
      return withUndo(`Deleted “${row.range.name}”.`);
    });
  }

  function undo(row: Row) {
    void attempt("It was not put back", () => withUndo(`Put “${putBack(row)}” back.`));
  }

  function withUndo(text: string): Notice {
    const row = deleted.value.at(-1);
    return { text, choices: row && { Undo: () => undo(row) } };
  }

  /** The same text means other hands in another game, so the user chooses the game if the two differ. */
  function use(range: SavedRange) {
    const asker = document.activeElement as HTMLElement | null;
    const answer = (reply: Notice | null) => {
      setNotice(reply);
      asker?.focus({ preventScroll: true });
    };
    const useIn = (game: string) => {
      const { table, player } = spot.value;
      forgetDraft();
      changeTable({ rules: { ...table.rules, game }, players: table.players.with(player, range.text) });
      answer({
        text: `Player ${player + 1} now has “${range.name}”, in ${titleOf(game)}.`,
        holds: () => spot.value.table.rules.game === game && spot.value.table.players[player] === range.text,
      });
    };
    const { game } = spot.value.table.rules;
    if (game === range.game) return useIn(game);
    const choices = {
      "Switch game": () => useIn(range.game),
      "Use it here": () => useIn(spot.value.table.rules.game),
      Cancel: () => answer(null),
    };
    setNotice({
      text: `“${range.name}” was saved for ${titleOf(range.game)}, which is not the game on show.`,
      choices,
      holds: () => spot.value.table.rules.game !== range.game,
      takesFocus: true,
    });
  }

  function importFrom(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    void attempt(`Nothing was imported from ${file.name}`, async () => {
      const found = await readRangeFile(file).finally(() => (input.value = ""));
      for (const [place, range] of found.entries()) {
        setNotice({ text: `Checking range ${place + 1} of ${found.length}…` });
        await checkRange(range);
      }
      let added: SavedRange[] = [];
      changeStored((saved) => {
        added = merged(saved, found).slice(saved.length);
        return [...saved, ...added];
      });
      return { text: summary(found, added) };
    });
  }

  function downloadUnreadable(data: string) {
    download(data, "handrank-ranges-unread.json");
    const choices = { "Remove it": () => (discard(data), setNotice(null)), Cancel: () => setNotice(null) };
    setNotice({ text: "Once you have the file, you can remove the data from this browser and start afresh.", choices });
  }

  return (
    <section class="saved stack" aria-labelledby="saved-heading">
      <div class="saved-top">
        <h2 id="saved-heading">Saved ranges</h2>
        <button class="chip" onClick={() => chooser.current?.click()}>
          Import
        </button>
        <button class="chip" disabled={!ranges.length} onClick={() => download(writeRanges(ranges))}>
          Export
        </button>
        <input ref={chooser} type="file" accept=".json" hidden onChange={(event) => importFrom(event.currentTarget)} />
      </div>
      {cause && (
        <div class="saved-notice" role="alert">
          <p class="problem">
            Ranges cannot be saved, because {cause}.{unreadable !== undefined && " It is untouched."}
          </p>
          {unreadable !== undefined && (
            <button onClick={() => downloadUnreadable(unreadable)}>Download the stored data</button>
          )}
        </div>
      )}
      <form class="saved-form" onSubmit={(event) => (event.preventDefault(), saveCurrent())}>
        <TextField label="Name" value={name.value} placeholder="Such as Button open" onInput={rename} />
        <button class="primary">Save</button>
      </form>
      <div ref={status} class="saved-notice saved-status" role="status">
        {notice ? (
          <p class={notice.bad ? "problem" : undefined}>{notice.text}</p>
        ) : (
          <p class="note">Saved ranges stay in this browser. Export them to keep a copy.</p>
        )}
        {Object.entries(notice?.choices ?? {}).map(([label, choose]) => (
          <button key={label} data-once onClick={choose}>
            {label}
          </button>
        ))}
      </div>
      {rows.value.length > 0 && <SavedList onUse={use} onDelete={remove} onUndo={undo} />}
    </section>
  );
}

function download(json: string, name = "handrank-ranges.json"): void {
  save(new Blob([json], { type: "application/json" }), name);
}

function summary(found: SavedRange[], added: SavedRange[]): string {
  const known = found.length - added.length;
  const renamed = added.filter((range) => !found.some((other) => isSame(other, range))).length;
  return [
    `Imported ${added.length} ${added.length === 1 ? "range" : "ranges"}.`,
    known ? ` Already saved: ${known}.` : "",
    renamed ? ` Given a number, as the name was taken: ${renamed}.` : "",
  ].join("");
}
