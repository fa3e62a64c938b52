/** What the page asks the library, and what it answers. In all of it, players are counted from 0. */
import type { Drawing, Problem, Questions } from "./generated.ts";

export type * from "./generated.ts";

/** From a combo, such as AsKs, to its weight from 0 to 1. */
export type Weights = Record<string, number>;

export type Shape = Drawing["shapes"][number];
export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

export type Ask = keyof Questions;
export type Question<A extends Ask = Ask> = Questions[A]["question"] & { ask: A };
export type Answer<A extends Ask> = Questions[A]["answer"];
export type Reply<A extends Ask> =
  { answer: Answer<A>; problem?: undefined } | { problem: Problem; answer?: undefined };
