import { useLayoutEffect, useState } from "preact/hooks";
import { engine } from "./engine.ts";
import type { Answer, Ask, Problem, Question, Reply } from "./protocol.ts";

export interface Asked<A extends Ask> {
  /** The answer to the current question. */
  answer?: Answer<A>;
  problem?: Problem;
  /** Whether the reply has yet to come. */
  working: boolean;
  /** From 0 to 1. Short work never reports any. */
  progress?: number;
  /** The last answer that came, which may be to another question. It is for holding the layout, not for figures. */
  latest?: Answer<A>;
}

interface Received<A extends Ask> {
  question?: string;
  reply?: Reply<A>;
  progress?: number;
  latest?: Answer<A>;
}

/** Asks whenever the question changes, and abandons the one before. Null asks nothing. */
export function useAnswer<A extends Ask>(asking: Question<A> | null, queue = engine): Asked<A> {
  const question = JSON.stringify(asking);
  const [received, setReceived] = useState<Received<A>>({});
  useLayoutEffect(() => {
    if (!asking) return;
    return queue.request(
      asking,
      (reply) => setReceived(({ latest }) => ({ question, reply, latest: reply.answer ?? latest })),
      (progress) => setReceived(({ latest }) => ({ question, progress, latest })),
    );
  }, [question]);
  const { reply, progress } = received.question === question ? received : ({} as Received<A>);
  return {
    answer: reply?.answer,
    problem: reply?.problem,
    working: !!asking && !reply,
    progress,
    latest: received.latest,
  };
}
