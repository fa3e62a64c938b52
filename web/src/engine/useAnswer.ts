import { useEffect, useState } from "preact/hooks";
import { request } from "./engine.ts";
import type { Answer, Ask, Problem, Question, Reply } from "./protocol.ts";

export interface Asked<A extends Ask> {
  /** To this very question. */
  answer?: Answer<A>;
  problem?: Problem;
  /** Neither has come yet. */
  working: boolean;
  /** From 0 to 1, once the work has proved long. */
  progress?: number;
  /** The latest answer to any question. It keeps the layout still meanwhile, and must not pass for current. */
  latest?: Answer<A>;
}

interface Heard<A extends Ask> {
  question?: string;
  reply?: Reply<A>;
  progress?: number;
  latest?: Answer<A>;
}

/** Asks whenever the question changes, and abandons the one before. Null asks nothing. */
export function useAnswer<A extends Ask>(asking: Question<A> | null): Asked<A> {
  const question = JSON.stringify(asking);
  const [heard, hear] = useState<Heard<A>>({});
  useEffect(() => {
    if (!asking) return;
    return request(
      asking,
      (reply) => hear(({ latest }) => ({ question, reply, latest: reply.answer ?? latest })),
      (progress) => hear(({ latest }) => ({ question, progress, latest })),
    );
  }, [question]);
  const { reply, progress } = heard.question === question ? heard : ({} as Heard<A>);
  return {
    answer: reply?.answer,
    problem: reply?.problem,
    working: !!asking && !reply,
    progress,
    latest: heard.latest,
  };
}
