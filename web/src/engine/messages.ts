/** What passes between the page and its worker. */

export type ToWorker =
  | { kind: "load"; folder: string; sizes: Record<string, number> }
  /** `lease` is a blob's address. The page revokes it to stop the work. */
  | { kind: "ask"; question: string; lease: string };

export type FromWorker =
  | { kind: "loading"; done: number }
  | { kind: "ready" }
  | { kind: "progress"; done: number }
  | { kind: "reply"; reply: string }
  | { kind: "stopped" }
  /** Python lives on after an exception of its own. */
  | { kind: "failed"; cause: string; survived?: boolean };
