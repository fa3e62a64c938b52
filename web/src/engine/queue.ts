/** Gives questions to one worker, the most urgent first. Work that has to give way is started again afterwards. */
import { signal } from "@preact/signals";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Ask, Question, Reply } from "./protocol.ts";

export type EngineState = { kind: "loading"; done: number } | { kind: "ready" } | { kind: "failed"; cause: string };

export interface QueueWorker {
  postMessage(message: ToWorker): void;
  terminate(): void;
}

export interface QueueOptions {
  start(onMessage: (message: FromWorker) => void): QueueWorker;
  /** Groups of questions, the most urgent first. Any other question comes last. */
  order: readonly (readonly Ask[])[];
  /** Work stops only when it reports progress. If it has not stopped after this long, the worker is replaced. */
  msToStop?: number;
}

interface Job {
  question: Question;
  files: Blob[];
  settle(reply: Reply<Ask>): void;
  onProgress?(done: number): void;
  abandoned: boolean;
}

interface Run {
  job: Job;
  cancelUrl: string;
  deadline?: ReturnType<typeof setTimeout>;
}

export class Queue {
  readonly state = signal<EngineState>({ kind: "loading", done: 0 });
  private worker: QueueWorker | null = null;
  private waiting: Job[] = [];
  private running: Run | null = null;

  constructor(private readonly options: QueueOptions) {}

  /** Calls `settle` with the reply, unless the function that it returns is called first. */
  request<A extends Ask>(
    question: Question<A>,
    settle: (reply: Reply<A>) => void,
    onProgress?: (done: number) => void,
    files: Blob[] = [],
  ): () => void {
    const job = { question, files, settle, onProgress, abandoned: false } as Job;
    this.waiting.push(job);
    this.start();
    // The wait lets questions that are asked together be taken in their order of urgency.
    queueMicrotask(() => this.next());
    return () => {
      job.abandoned = true;
      if (this.running?.job === job) this.stop(this.running);
    };
  }

  /** Starts the worker, if it has not been started. */
  start(): void {
    if (this.worker) return;
    const started = this.options.start((message) => this.worker === started && this.receive(message));
    this.worker = started;
  }

  /** Replaces the worker. Every question that is still wanted goes to the new one. */
  restart(): void {
    this.putBack();
    this.worker?.terminate();
    this.worker = null;
    this.state.value = { kind: "loading", done: 0 };
    this.start();
  }

  private rank({ question }: Job): number {
    const group = this.options.order.findIndex((names) => names.includes(question.ask));
    return group < 0 ? this.options.order.length : group;
  }

  private next(): void {
    this.waiting = this.waiting.filter((job) => !job.abandoned).sort((a, b) => this.rank(a) - this.rank(b));
    const [job] = this.waiting;
    if (!job || this.state.peek().kind !== "ready") return;
    if (this.running) {
      if (this.rank(job) < this.rank(this.running.job)) this.stop(this.running);
      return;
    }
    this.waiting.shift();
    const cancelUrl = URL.createObjectURL(new Blob([" "], { type: "text/plain" }));
    this.running = { job, cancelUrl };
    this.worker?.postMessage({ kind: "ask", question: JSON.stringify(job.question), files: job.files, cancelUrl });
  }

  private stop(run: Run): void {
    URL.revokeObjectURL(run.cancelUrl);
    const { msToStop } = this.options;
    if (msToStop !== undefined) run.deadline ??= setTimeout(() => this.restart(), msToStop);
  }

  /** Clears the running job, and returns it if it is still wanted. */
  private finish(): Job | null {
    if (!this.running) return null;
    const { job, cancelUrl, deadline } = this.running;
    URL.revokeObjectURL(cancelUrl);
    clearTimeout(deadline);
    this.running = null;
    return job.abandoned ? null : job;
  }

  private putBack(): void {
    const job = this.finish();
    if (job) this.waiting.unshift(job);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "progress") {
      if (this.running && !this.running.job.abandoned) this.running.job.onProgress?.(message.done);
    } else if (message.kind === "reply") {
      this.finish()?.settle(JSON.parse(message.reply) as Reply<Ask>);
    } else if (message.kind === "stopped") {
      this.putBack();
    } else if (message.kind === "failed" && this.running) {
      this.finish()?.settle({ problem: { message: `The engine failed: ${message.cause}`, players: [], place: "" } });
      if (!message.survived) this.restart();
    } else if (message.kind !== "loading" || this.state.peek().kind === "loading") {
      this.state.value = message;
    }
    // A reply often leads to a more urgent question, which the page asks as it draws that reply.
    setTimeout(() => this.next());
  }
}
