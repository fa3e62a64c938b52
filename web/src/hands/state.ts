/** What Hands has loaded and is showing. It is kept here, and not in the link, so that it outlasts a change of tab. */
import { batch, signal } from "@preact/signals";
import { startWorker } from "../engine/engine.ts";
import type { Added, Loaded, Sorting } from "../engine/protocol.ts";
import { Queue } from "../engine/queue.ts";
import type { NamedFile } from "./files.ts";

export const MAX_MEGABYTES = 300;

/**
 * The hands are in a worker of their own, so that reading them never holds up the calculator. It has no `msToStop`,
 * because a new worker would not have them.
 */
export const handsEngine = new Queue({
  start: startWorker,
  order: [["addHands", "removeHands", "restoreHands", "loadedHands"], ["replay"]],
});

export const loaded = signal<Loaded | null>(null);
export const pasted = signal("");
/** The reading that is under way. */
export const adding = signal<{ progress?: number; stop(): void } | null>(null);
/** How the last one went, or how many hands have just been removed. */
export const outcome = signal<{ added?: Added; problem?: string; removed?: number } | null>(null);

export const part = signal<"list" | "luck">("list");
/** The place of the hand that is open, if one is. */
export const opened = signal<number | null>(null);
/** Null stands for each hand's hero. */
export const player = signal<string | null>(null);
export const sorting = signal<Sorting>({ by: "place", descending: false });
export const firstRow = signal(0);

/** `onRead` is called if the files hold any hand that can be read. */
export function addFiles(files: NamedFile[], { example = false, onRead = () => {} } = {}): void {
  if (adding.peek()) return refuse("Other files are still being read. Wait for them, or stop, and then try again.");
  if (files.reduce((sum, { file }) => sum + file.size, 0) > MAX_MEGABYTES * 1e6)
    return refuse(`That is more than the limit of ${MAX_MEGABYTES} MB at a time. Choose fewer files.`);
  const abandon = handsEngine.request(
    { ask: "addHands", names: files.map(({ name }) => name), example },
    ({ answer: added, problem }) =>
      refresh(() => {
        outcome.value = { added, problem: problem && `Nothing was added. ${problem.message}` };
        if (!added?.hands && !added?.repeats) return;
        openHand(added.only);
        onRead();
      }),
    (progress) => (adding.value = { progress, stop }),
    files.map(({ file }) => file),
  );
  const stop = () => {
    abandon();
    refresh(() => (outcome.value = { problem: "The reading was stopped." }));
  };
  outcome.value = null;
  adding.value = { stop };
}

/** The browser's history outlasts the hands, so each of its steps says which collection its hand belongs to. */
let collection = Math.random();

/** Opens a hand, or with null goes to the list. Each is a step of its own, so that Back undoes it. */
export function openHand(place: number | null): void {
  if (place === opened.peek()) return;
  opened.value = place;
  try {
    history.pushState({ collection, place }, "");
  } catch (error) {
    if (!(error instanceof DOMException)) throw error; // WebKit refuses a flood of steps. The hand opens all the same.
  }
}

addEventListener("popstate", ({ state }) => (opened.value = state?.collection === collection ? state.place : null));
// The hands are stored nowhere, so the browser asks before it leaves them.
addEventListener("beforeunload", (event) => loaded.peek()?.isExample === false && event.preventDefault());

export function removeHands(): void {
  const removed = loaded.peek()?.hands;
  handsEngine.request({ ask: "removeHands" }, () => refresh(() => (outcome.value = { removed })));
}

export function restoreHands(): void {
  handsEngine.request({ ask: "restoreHands" }, () => refresh(() => (outcome.value = null)));
}

export function refuse(problem: string): void {
  outcome.value = { problem };
}

/** Asks the worker what it now holds, and makes these changes along with that one. */
function refresh(changes: () => void): void {
  handsEngine.request({ ask: "loadedHands" }, ({ answer }) =>
    batch(() => {
      adding.value = null;
      if (!answer?.hands || answer.isExample !== loaded.peek()?.isExample) resetChoices();
      loaded.value = answer?.hands ? answer : null;
      changes();
      if (answer && !answer.heroes.length) player.value ??= answer.players[0]?.name ?? null;
    }),
  );
}

function resetChoices(): void {
  collection = Math.random();
  part.value = "list";
  opened.value = player.value = null;
  firstRow.value = 0;
}
