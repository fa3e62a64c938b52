import type { Added, Unread } from "../engine/protocol.ts";
import { Progress } from "../ui/Progress.tsx";
import { Working } from "../ui/Working.tsx";
import { adding, handsEngine, loaded, outcome } from "./state.ts";
import { counted, digits } from "./words.ts";

/** How the reading is going, or how it went. */
export function Status() {
  const [engine, reading, last] = [handsEngine.state.value, adding.value, outcome.value];
  const added = last?.added;
  const isEmpty = added && !added.hands && !added.repeats;
  const isNews = added?.hands !== loaded.value?.hands; // Otherwise the heading says the same.
  return (
    <div class="hands-status">
      {engine.kind === "failed" ? (
        <div class="hands-bar" role="alert">
          <p class="problem">The reader of hands did not load: {engine.cause}</p>
          <button type="button" onClick={() => handsEngine.restart()}>
            Try again
          </button>
        </div>
      ) : (
        reading && (
          <>
            <div class="hands-bar">
              <p>
                <Progress doing="Reading" progress={reading.progress} />
              </p>
              <button type="button" onClick={reading.stop}>
                Stop
              </button>
            </div>
            <Working working progress={reading.progress} />
          </>
        )
      )}
      <div role="alert">
        {last?.problem && <p class="problem">{last.problem}</p>}
        {isEmpty && <p class="problem">No hand could be read{loaded.value && ", so your hands are as they were"}.</p>}
      </div>
      <div role="status">
        {added && !isEmpty && <p class={isNews ? "note" : "visually-hidden"}>{inWords(added)}</p>}
      </div>
      {isEmpty && <Reasons unread={added.unread} open />}
    </div>
  );
}

function inWords({ hands, repeats }: Added): string {
  const again = `${counted(repeats, "hand")} ${repeats === 1 ? "was" : "were"} here already, and not added again.`;
  return [hands && `Added ${counted(hands, "hand")}.`, repeats && again].filter(Boolean).join(" ");
}

/** What could not be read, and why. */
export function Reasons({ unread: { hands, files, reasons }, open }: { unread: Unread; open?: boolean }) {
  if (!reasons.length) return null;
  const what = [hands && counted(hands, "hand"), files && counted(files, "file")].filter(Boolean).join(" and ");
  const more = hands + files - reasons.length;
  return (
    <details class="hands-unread" open={open}>
      <summary>{what} could not be read</summary>
      <ul tabIndex={0} aria-label="Reasons">
        {reasons.map((reason, place) => (
          <li key={place}>{reason}</li>
        ))}
        {more > 0 && <li>and {digits(more)} more</li>}
      </ul>
    </details>
  );
}
