/** Runs the library under Pyodide, one question at a time. */
import type { loadPyodide } from "pyodide";
import type { FromWorker, ToWorker } from "./messages.ts";

type Answerer = (question: string, progress: (done: number) => void) => string;

const MS_BETWEEN_CHECKS = 50;
let answer: Answerer;

const send = (message: FromWorker) => self.postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "ask") return work(data.question, data.cancelUrl);
    answer = await load(data.folder, data.sizes);
    send({ kind: "ready" });
  } catch (error) {
    const cause = String(error).trim().split("\n").at(-1) ?? "";
    send({ kind: "failed", cause, survived: error instanceof Error && error.name === "PythonError" });
  }
};

async function load(folder: string, sizes: Record<string, number>): Promise<Answerer> {
  countDownloads(Object.entries(sizes).reduce((sum, [name, size]) => sum + (/\.m?js$/.test(name) ? 0 : size), 0));
  const runtime = (await import(/* @vite-ignore */ `${folder}pyodide.mjs`)) as { loadPyodide: typeof loadPyodide };
  const [python, library] = await Promise.all([
    runtime.loadPyodide({ indexURL: folder, packageBaseUrl: folder }),
    fetch(`${folder}handrank.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(library, "zip");
  return python.pyimport("handrank.page.answer").answer as Answerer;
}

/** Wraps `fetch`, because Pyodide reports no progress for its own files, and waits for ever if one fails. */
function countDownloads(total: number): void {
  const plainFetch = self.fetch.bind(self);
  let received = 0;
  const fail = (error: unknown) => send({ kind: "failed", cause: String(error) });
  const count = (chunk: Uint8Array) => send({ kind: "loading", done: (received += chunk.length) / total });
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
      response
        .clone()
        .body?.pipeTo(new WritableStream({ write: count }))
        .catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

function work(question: string, cancelUrl: string): void {
  let checked = performance.now();
  let stopped = false;
  const progress = (done: number) => {
    if (performance.now() - checked < MS_BETWEEN_CHECKS) return;
    stopped = !isStillWanted(cancelUrl);
    if (stopped) throw new Error("stopped");
    send({ kind: "progress", done });
    checked = performance.now();
  };
  try {
    send({ kind: "reply", reply: answer(question, progress) });
  } catch (error) {
    if (!stopped) throw error;
    send({ kind: "stopped" });
  }
}

/**
 * The page cancels work by revoking this URL. A message would not do, because a busy worker receives none.
 * Nor would shared memory, which needs headers that a static host may not send.
 */
function isStillWanted(cancelUrl: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", cancelUrl, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
