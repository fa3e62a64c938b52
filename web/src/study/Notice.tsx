import type { ComponentChildren } from "preact";
import { change } from "../state/store.ts";
import { EXAMPLES, type StudyView } from "./views.ts";

/** Words in place of an answer, perhaps with a button that loads a table which suits the view. */
export function Notice({ example, children }: { example?: StudyView; children: ComponentChildren }) {
  return (
    <div class="study-notice">
      <p>{children}</p>
      {example && (
        <button type="button" onClick={() => change({ ...EXAMPLES[example], view: example })}>
          Load an example
        </button>
      )}
    </div>
  );
}
