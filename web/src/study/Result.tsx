import type { ComponentChildren } from "preact";
import type { Answer, Ask } from "../engine/protocol.ts";
import { change } from "../state/store.ts";
import { Working } from "../ui/Working.tsx";
import type { Studied } from "./useStudy.ts";
import { EXAMPLES, type StudyView } from "./views.ts";

interface ResultProps<A extends Ask> {
  of: Studied<A>;
  /** The view whose example is offered if the spot does not suit. */
  example?: StudyView;
  children(answer: Answer<A>): ComponentChildren;
}

/** An answer, or why there is none. While one is worked out, the previous answer is shown faded. */
export function Result<A extends Ask>({ of, example, children }: ResultProps<A>) {
  const { answer, latest, problem, working, progress, needsFixing } = of;
  const shown = answer ?? (working ? latest : undefined);
  const message = needsFixing ? "A field at the table needs fixing first. It is marked there." : problem?.message;
  return (
    <div class="study-result">
      <Working working={working} progress={progress} />
      <div role="status">
        {message && (
          <div class="study-notice">
            <p>{message}</p>
            {problem && example && (
              <button type="button" class="primary" onClick={() => change({ ...EXAMPLES[example], view: example })}>
                Load an example
              </button>
            )}
          </div>
        )}
      </div>
      {shown && (
        <div class="study-answer" aria-busy={working} inert={working}>
          {children(shown)}
        </div>
      )}
      {!shown && working && (
        <p class="study-notice">Working it out{progress === undefined ? "…" : `: ${Math.floor(100 * progress)}%`}</p>
      )}
    </div>
  );
}
