import { useId, useRef } from "preact/hooks";
import { hasStrayed, intentOf, stoppedThePage } from "../ui/touch.ts";

interface SliderProps {
  label: string;
  least: number;
  /** Null while it is not known. */
  percent: number | null;
  /** Where the thumb stays while `percent` is null. */
  resting?: number;
  onInput(percent: number): void;
  /** Returns a way to put things back as they are now. */
  onGrab(): () => void;
}

interface Finger {
  landed: PointerEvent;
  /** A browser moves the thumb as soon as a finger lands. That value is held back until the finger is not scrolling. */
  held?: number;
  isDragging: boolean;
  undo(): void;
}

export function Slider({ label, least, percent, resting = least, onInput, onGrab }: SliderProps) {
  const id = useId();
  const value = percent ?? resting;
  const finger = useRef<Finger | null>(null);

  function press(event: PointerEvent) {
    const undo = onGrab();
    finger.current = event.pointerType === "mouse" ? null : { landed: event, undo, isDragging: false };
  }

  function move(event: PointerEvent) {
    const now = finger.current;
    if (now && hasStrayed(now.landed, event)) return cancel();
    if (!now || now.isDragging || intentOf(now.landed, event) !== "drag") return;
    now.isDragging = true;
    if (now.held !== undefined) onInput(now.held);
  }

  function release(event: PointerEvent) {
    const now = finger.current;
    if (now?.held === undefined || now.isDragging) return;
    if (intentOf(now.landed, event) === "tap" && !stoppedThePage(now.landed)) onInput(now.held);
  }

  /** The touch is a scroll after all, though it may have started sideways. */
  function cancel() {
    if (!finger.current?.isDragging) return;
    finger.current.isDragging = false;
    finger.current.undo();
  }

  function slide(input: HTMLInputElement) {
    if (!finger.current || finger.current.isDragging) return onInput(input.valueAsNumber);
    finger.current.held = input.valueAsNumber;
    input.valueAsNumber = value;
  }

  return (
    <div>
      <div class="painter-label">
        <label for={id}>{label}</label>
        <b aria-hidden="true">{percent === null ? "–" : `${percent}%`}</b>
      </div>
      <input
        id={id}
        type="range"
        min={least}
        max={100}
        value={value}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={cancel}
        onTouchEnd={() => (finger.current = null)}
        onTouchCancel={() => (finger.current = null)}
        onInput={({ currentTarget }) => slide(currentTarget)}
      />
    </div>
  );
}
