/** The engine that answers the calculator and the views of its table. */
import type { EngineFiles, FromWorker, ToWorker } from "./messages.ts";
import type { Ask, Question, Reply } from "./protocol.ts";
import { Queue, type QueueWorker } from "./queue.ts";

declare const ENGINE: EngineFiles;

/** The page waits for these while the user types. */
const QUICK: Ask[] = [
  "setup",
  "table",
  "estimate",
  "standing",
  "deal",
  "readRange",
  "writeRange",
  "filters",
  "askWords",
  "payTables",
];

export const engine = new Queue({ start: startWorker, order: [QUICK, ["equity"]], msToStop: 2000 });
export const engineState = engine.state;
export const request = engine.request.bind(engine);
export const restart = engine.restart.bind(engine);

engine.start();

export function ask<A extends Ask>(question: Question<A>): Promise<Reply<A>> {
  return new Promise((resolve) => engine.request(question, resolve));
}

export function startWorker(onMessage: (message: FromWorker) => void): QueueWorker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => onMessage(data);
  started.onerror = () => onMessage({ kind: "failed", cause: "the worker could not start" });
  const folder = new URL(`${ENGINE.folder}/`, document.baseURI).href;
  started.postMessage({ kind: "load", engine: { ...ENGINE, folder } } satisfies ToWorker);
  return started;
}
