/** Queues questions for the worker. A quick question interrupts a long one, which then starts again. */
import { signal } from "@preact/signals";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Ask, Question, Reply } from "./protocol.ts";

declare const ENGINE: { folder: string; sizes: Record<string, number> };

interface Job {
  question: Question;
  settle(reply: Reply<Ask>): void;
  onProgress?(done: number): void;
  abandoned: boolean;
}

export type EngineState = { kind: "loading"; done: number } | { kind: "ready" } | { kind: "failed"; cause: string };

/** The page waits for these while the user types, so they go first. */
const QUICK: ReadonlySet<Ask> = new Set(["setup", "table", "estimate", "deal", "readRange", "writeRange"]);
/** Work that never reports progress cannot be cancelled, so after this long the worker is replaced. */
const MS_TO_STOP = 4000;

export const engineState = signal<EngineState>({ kind: "loading", done: 0 });

let worker = start();
let waiting: Job[] = [];
let running: { job: Job; cancelUrl: string; deadline?: number } | null = null;

/** Calls `settle` with the reply, unless the function that it returns is called first. */
export function request<A extends Ask>(
  question: Question<A>,
  settle: (reply: Reply<A>) => void,
  onProgress?: (done: number) => void,
): () => void {
  const job = { question, settle, onProgress, abandoned: false } as Job;
  waiting.push(job);
  if (running && isQuick(job) && !isQuick(running.job)) URL.revokeObjectURL(running.cancelUrl);
  queueMicrotask(next);
  return () => {
    job.abandoned = true;
    if (running?.job !== job) return;
    URL.revokeObjectURL(running.cancelUrl);
    running.deadline ??= window.setTimeout(restart, MS_TO_STOP);
  };
}

export function ask<A extends Ask>(question: Question<A>): Promise<Reply<A>> {
  return new Promise((resolve) => request(question, resolve));
}

export function restart(): void {
  finish();
  worker.terminate();
  engineState.value = { kind: "loading", done: 0 };
  worker = start();
}

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => onMessage(data);
  started.onerror = () => onMessage({ kind: "failed", cause: "the worker could not start" });
  const folder = new URL(`${ENGINE.folder}/`, document.baseURI).href;
  started.postMessage({ kind: "load", folder, sizes: ENGINE.sizes } satisfies ToWorker);
  return started;
}

function isQuick(job: Job): boolean {
  return QUICK.has(job.question.ask);
}

function next(): void {
  waiting = waiting.filter((job) => !job.abandoned);
  const job = waiting.find(isQuick) ?? waiting[0];
  if (!job || running || engineState.peek().kind !== "ready") return;
  waiting = waiting.filter((other) => other !== job);
  running = { job, cancelUrl: URL.createObjectURL(new Blob([" "])) };
  worker.postMessage({
    kind: "ask",
    question: JSON.stringify(job.question),
    cancelUrl: running.cancelUrl,
  } satisfies ToWorker);
}

/** Clears the running job, and returns it if it is still wanted. */
function finish(): Job | null {
  if (!running) return null;
  const { job, cancelUrl, deadline } = running;
  URL.revokeObjectURL(cancelUrl);
  clearTimeout(deadline);
  running = null;
  return job.abandoned ? null : job;
}

function onMessage(message: FromWorker): void {
  if (message.kind === "progress") {
    if (running && !running.job.abandoned) running.job.onProgress?.(message.done);
  } else if (message.kind === "reply") {
    finish()?.settle(JSON.parse(message.reply) as Reply<Ask>);
  } else if (message.kind === "stopped") {
    const job = finish();
    if (job) waiting.unshift(job);
  } else if (message.kind === "failed" && running) {
    finish()?.settle({ problem: { message: `The engine failed: ${message.cause}`, players: [], place: "" } });
    if (!message.survived) restart();
  } else if (message.kind !== "loading" || engineState.peek().kind === "loading") {
    engineState.value = message;
  }
  next();
}
