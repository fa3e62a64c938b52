import { useRef } from "preact/hooks";
import EXAMPLE from "../../../docs/hands/pokerstars.txt?raw";
import { named, textFile } from "./files.ts";
import { addFiles, MAX_MEGABYTES, pasted, refuse } from "./state.ts";

export function AddHands({ offersExample = false }) {
  const chooser = useRef<HTMLInputElement>(null);
  const readPasted = () => {
    const text = pasted.peek();
    if (!text.trim()) return refuse("Paste a hand history into the box first.");
    addFiles(textFile("the pasted text", text), { onRead: () => pasted.peek() === text && (pasted.value = "") });
  };
  return (
    <div class="hands-add">
      <p>
        Replay your own hands, and see how lucky you were. <b>Nothing leaves your browser.</b>
      </p>
      <div class="hands-drop">
        <p>Drop files, a folder or a zip here</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => chooser.current?.click()}>
            Choose files
          </button>
          {offersExample && (
            <button type="button" onClick={() => addFiles(textFile("the example", EXAMPLE), { example: true })}>
              Try an example
            </button>
          )}
        </div>
        <input
          ref={chooser}
          type="file"
          aria-label="Hand history files"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.length) addFiles(named(currentTarget.files));
            currentTarget.value = ""; // so that the same file can be chosen again
          }}
        />
      </div>
      <div class="field">
        <label for="hands-pasted">Or paste a hand history</label>
        <textarea
          id="hands-pasted"
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder="PokerStars Hand #…"
          value={pasted.value}
          onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
        />
      </div>
      <button type="button" onClick={readPasted}>
        Read the text
      </button>
      <p class="note">
        It reads PokerStars, GGPoker, Winamax, WPN, 888poker, partypoker, Ignition and PHH, in English: up to 100,000
        hands in all, and {MAX_MEGABYTES} MB at a time. They are kept until you close or reload this page.
      </p>
    </div>
  );
}
