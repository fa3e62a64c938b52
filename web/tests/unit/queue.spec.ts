import { resolveObjectURL } from "node:buffer";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import type { FromWorker, ToWorker } from "../../src/engine/messages.ts";
import type { Ask, Question } from "../../src/engine/protocol.ts";
import { Queue } from "../../src/engine/queue.ts";

/** A worker that does only what the test tells it to. */
class FakeWorker {
  jobs: Extract<ToWorker, { kind: "ask" }>[] = [];
  terminated = false;

  constructor(private readonly onMessage: (message: FromWorker) => void) {}

  postMessage(message: ToWorker) {
    if (message.kind === "ask") this.jobs.push(message);
  }

  terminate() {
    this.terminated = true;
  }

  get asked(): string[] {
    return this.jobs.map(({ question }) => JSON.parse(question).label);
  }

  get isToldToStop(): boolean {
    return !resolveObjectURL(this.jobs[this.jobs.length - 1].cancelUrl);
  }

  async send(message: FromWorker) {
    this.onMessage(message);
    await pause(0);
  }

  reply() {
    return this.send({ kind: "reply", reply: JSON.stringify({ answer: `to ${this.asked.at(-1)}` }) });
  }
}

function setUp(msToStop?: number) {
  const workers: FakeWorker[] = [];
  const heard: string[] = [];
  const queue = new Queue({
    start: (onMessage) => workers[workers.push(new FakeWorker(onMessage)) - 1],
    order: [["table"], ["equity"]],
    msToStop,
  });
  const ask = (name: Ask, label: string = name) =>
    queue.request(
      { ask: name, label } as unknown as Question,
      ({ answer, problem }) => heard.push(`${label}: ${answer ?? problem?.message}`),
      (done) => heard.push(`${label} at ${done}`),
    );
  return { queue, workers, heard, ask };
}

/** A queue whose worker has started on a view's long work. */
async function busy(msToStop?: number) {
  const parts = setUp(msToStop);
  const abandon = parts.ask("nextCard");
  await parts.workers[0].send({ kind: "ready" });
  return { ...parts, worker: parts.workers[0], abandon };
}

test("questions wait for the worker, and then go by urgency and by age", async () => {
  const { workers, ask } = setUp();
  expect(workers).toEqual([]);
  for (const name of ["flops", "nextCard", "equity", "table"] as const) ask(name);
  const [worker] = workers;
  await worker.send({ kind: "loading", done: 0.5 });
  expect(worker.asked).toEqual([]);
  await worker.send({ kind: "ready" });
  for (let left = 3; left; left--) await worker.reply();
  expect(worker.asked).toEqual(["table", "equity", "flops", "nextCard"]);
});

test("the main equity interrupts a view, which is then taken up before any later one", async () => {
  const { worker, heard, ask } = await busy();
  ask("flops");
  await pause(0);
  expect(worker.isToldToStop).toBe(false);
  ask("equity");
  await pause(0);
  expect(worker.isToldToStop).toBe(true);
  await worker.send({ kind: "stopped" });
  await worker.reply();
  expect(worker.isToldToStop).toBe(false);
  await worker.reply();
  expect(worker.asked).toEqual(["nextCard", "equity", "nextCard", "flops"]);
  expect(heard).toEqual(["equity: to equity", "nextCard: to nextCard"]);
});

test("the equity that a table's reading leads to goes before a view that was waiting", async () => {
  const { queue, workers, ask } = setUp();
  ask("flops");
  queue.request({ ask: "table", label: "table" } as unknown as Question, () => queueMicrotask(() => ask("equity")));
  await workers[0].send({ kind: "ready" });
  await workers[0].reply();
  expect(workers[0].asked).toEqual(["table", "equity"]);
});

test("work that ends before it can stop is not done again", async () => {
  const { worker, heard, ask } = await busy();
  ask("equity");
  await pause(0);
  await worker.reply();
  await worker.reply();
  expect(worker.asked).toEqual(["nextCard", "equity"]);
  expect(heard).toEqual(["nextCard: to nextCard", "equity: to equity"]);
});

test("work that will not stop loses its worker, and is done after the equity", async () => {
  const { worker, workers, heard, ask } = await busy(1);
  ask("equity");
  await expect.poll(() => worker.terminated).toBe(true);
  await workers[1].send({ kind: "ready" });
  await worker.reply();
  expect(heard, "a late reply from the old worker").toEqual([]);
  await workers[1].reply();
  await workers[1].reply();
  expect(heard).toEqual(["equity: to equity", "nextCard: to nextCard"]);
});

test("nothing is heard of a question that was abandoned", async () => {
  const { worker, heard, ask, abandon } = await busy();
  await worker.send({ kind: "progress", done: 0.25 });
  abandon();
  expect(worker.isToldToStop).toBe(true);
  ask("nextCard", "second table")();
  ask("nextCard", "third table");
  await worker.send({ kind: "progress", done: 0.5 });
  await worker.reply();
  await worker.reply();
  expect(worker.asked).toEqual(["nextCard", "third table"]);
  expect(heard).toEqual(["nextCard at 0.25", "third table: to third table"]);
});

for (const survived of [true, false]) {
  test(`a failure that the worker ${survived ? "survives" : "dies of"} ends only its own question`, async () => {
    const { worker, workers, heard, ask } = await busy();
    ask("flops");
    await worker.send({ kind: "failed", cause: "out of memory", survived });
    expect(worker.terminated).toBe(!survived);
    if (!survived) await workers[1].send({ kind: "ready" });
    await workers[survived ? 0 : 1].reply();
    expect(heard).toEqual([expect.stringMatching(/^nextCard: .*out of memory/), "flops: to flops"]);
  });
}

test("questions outlast a failed download", async () => {
  const { queue, workers, heard, ask } = setUp();
  ask("equity");
  await workers[0].send({ kind: "failed", cause: "offline" });
  await workers[0].send({ kind: "loading", done: 0.9 });
  expect(queue.state.value).toEqual({ kind: "failed", cause: "offline" });
  queue.restart();
  await workers[1].send({ kind: "ready" });
  await workers[1].reply();
  expect(heard).toEqual(["equity: to equity"]);
});
