import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, Ask } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { Progress } from "../ui/Progress.tsx";
import { Working } from "../ui/Working.tsx";
import { Notice } from "./Notice.tsx";
import type { StudyView } from "./views.ts";

interface ResultProps<A extends Ask> {
  of: Asked<A>;
  /** The view whose example is offered if the table does not suit. */
  example?: StudyView;
  /** The name of the view's own field that is at fault, if any. It shows the problem itself. */
  badField?: string | false;
  /** Whether words on offer can go on from the text of that field. */
  isUnfinished?: boolean;
  children(answer: Answer<A>): ComponentChildren;
}

/** An answer, or why there is none. While one is worked out, an empty box holds the place of the one before. */
export function Result<A extends Ask>({ of, example, badField, isUnfinished, children }: ResultProps<A>) {
  const { answer, problem, working, progress } = of;
  const box = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (answer) height.current = box.current?.offsetHeight ?? 0;
  });
  return (
    <div class="study-result" ref={box} style={{ minHeight: working && !answer ? height.current : 0 }}>
      <Working working={working} progress={progress} />
      <div role="status">
        {problem && badField && (
          <Notice>
            {isUnfinished ? "Finish" : "Fix"} the {badField} above to see the figures.
          </Notice>
        )}
        {problem && !badField && <Notice example={example}>{problem.message}</Notice>}
      </div>
      {answer && (
        <div class="study-answer" aria-busy={working}>
          {children(answer)}
        </div>
      )}
      {!answer && working && (
        <Notice>
          <Progress doing="Working it out" progress={progress} />
        </Notice>
      )}
    </div>
  );
}

/** The message of a problem that lies in the field `place`, without that field's name in front. */
export function problemIn({ problem }: Pick<Asked<Ask>, "problem">, place: string): string | undefined {
  if (problem?.place.split(":")[0] !== place) return undefined;
  return problem.message.slice(`${place}: `.length).replace(/^./, (first) => first.toUpperCase());
}
