/** Runs the library under Pyodide, one question at a time. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { EngineFiles, FromWorker, ToWorker } from "./messages.ts";

type Answerer = (question: string, progress: (done: number) => void) => string;

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

const MS_BETWEEN_REPORTS = 250;
const MS_BETWEEN_CHECKS = 50;
/** Work that ends sooner is never interrupted, not even for a rough figure, which would only delay it. */
const MS_TO_FIRST_CHECK = 200;
let python: PyodideAPI;
let answer: Answerer;

const send = (message: FromWorker) => self.postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "ask") return withFiles(data.files, () => work(data.question, data.cancelUrl));
    await load(data.engine);
    send({ kind: "ready" });
  } catch (error) {
    fail(error);
  }
};

function fail(error: unknown): void {
  const cause = String(error).trim().split("\n").at(-1) ?? "";
  send({ kind: "failed", cause, survived: error instanceof Error && error.name === "PythonError" });
}

async function load({ folder, sizes, lock }: EngineFiles): Promise<void> {
  const data = Object.entries(sizes).filter(([name]) => !/\.m?js$/.test(name));
  startDownloads(new Map(data.map(([name, size]) => [folder + name, size])));
  const [runtime] = (await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.mjs`),
    import(/* @vite-ignore */ `${folder}pyodide.asm.js`),
  ])) as [{ loadPyodide: typeof loadPyodide }, unknown];
  const library = fetch(`${folder}handrank.bin`).then((response) => response.arrayBuffer());
  python = await runtime.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: `${folder}stdlib.bin`,
    lockFileContents: lock,
  });
  // Imports and hand histories make many objects that last, so looking for garbage often is a waste.
  python.runPython("import gc; gc.set_threshold(100_000)");
  python.unpackArchive(await library, "zip");
  answer = python.pyimport("handrank.page.answer").answer as Answerer;
}

/**
 * Starts them all at once, and has `fetch` hand them out. Left to itself, Pyodide would start its own later, report
 * no progress, and wait for ever if one failed.
 */
function startDownloads(sizes: Map<string, number>): void {
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let received = 0;
  let reported = performance.now();
  // Each report makes the page draw itself again, which takes time from the start.
  const write = (chunk: Uint8Array) => {
    received += chunk.length;
    if (received < total && performance.now() - reported < MS_BETWEEN_REPORTS) return;
    reported = performance.now();
    send({ kind: "loading", done: received / total });
  };
  const download = async (url: string) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave ${response.status}`);
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
    return url.endsWith(".bin") ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))) : response;
  };
  const downloads = new Map([...sizes.keys()].map((url) => [url, download(url)]));
  downloads.forEach((response) => response.catch(fail));
  self.fetch = (url) => downloads.get(String(url)) ?? Promise.reject(new Error(`${url} is not part of the engine`));
}

/** During the work, Python finds the files in its own folder, named 0, 1 and so on. */
function withFiles(files: Blob[], work: () => void): void {
  const written: string[] = [];
  files.forEach((file, number) => {
    try {
      const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
      python.FS.writeFile(`${number}`, bytes, { canOwn: true });
      written.push(`${number}`);
    } catch {
      // The file has been moved or changed since it was chosen. Python finds it missing, and says so.
    }
  });
  try {
    work();
  } finally {
    written.forEach((name) => python.FS.unlink(name));
  }
}

function work(question: string, cancelUrl: string): void {
  let nextCheck = performance.now() + MS_TO_FIRST_CHECK;
  let stopped = false;
  const progress = (done: number) => {
    if (performance.now() < nextCheck) return;
    stopped = !isStillWanted(cancelUrl);
    if (stopped) throw new Error("stopped");
    send({ kind: "progress", done });
    nextCheck = performance.now() + MS_BETWEEN_CHECKS;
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
