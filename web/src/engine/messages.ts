/** What passes between the page and its worker. */

/** What the build says of the engine's files: where they are, their sizes in bytes, and Pyodide's lock file. */
export interface EngineFiles {
  folder: string;
  sizes: Record<string, number>;
  lock: string;
}

export type ToWorker =
  | { kind: "load"; engine: EngineFiles }
  /** `cancelUrl` is the URL of a blob. The page revokes it to stop the work. */
  | { kind: "ask"; question: string; files: Blob[]; cancelUrl: string };

export type FromWorker =
  | { kind: "loading"; done: number }
  | { kind: "ready" }
  | { kind: "progress"; done: number }
  | { kind: "reply"; reply: string }
  | { kind: "stopped" }
  /** `survived` is true after a Python exception, which leaves the worker usable. */
  | { kind: "failed"; cause: string; survived?: boolean };
