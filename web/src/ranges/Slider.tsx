import { useId, useRef } from "preact/hooks";
import { intentOf } from "../ui/touch.ts";

interface SliderProps {
  label: string;
  least: number;
  /** Null while it is not known. */
  percent: number | null;
  /** Where the thumb stays while `percent` is null. */
  resting?: number;
  onInput(percent: number): void;
  onGrab?(): void;
}

export function Slider({ label, least, percent, resting = least, onInput, onGrab }: SliderProps) {
  const id = useId();
  const value = percent ?? resting;
  // A browser moves the thumb as soon as a finger lands. That value is held back until the finger is not scrolling.
  const finger = useRef<{ landed: PointerEvent; held?: number } | null>(null);

  function press(event: PointerEvent) {
    finger.current = event.pointerType === "mouse" ? null : { landed: event };
    onGrab?.();
  }

  function passOnIf(intent: "tap" | "drag", event: PointerEvent) {
    if (!finger.current || intentOf(finger.current.landed, event) !== intent) return;
    const { held } = finger.current;
    finger.current = null;
    if (held !== undefined) onInput(held);
  }

  function slide(input: HTMLInputElement) {
    if (!finger.current) return onInput(input.valueAsNumber);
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
        onPointerMove={(event) => passOnIf("drag", event)}
        onPointerUp={(event) => passOnIf("tap", event)}
        onTouchEnd={() => (finger.current = null)}
        onTouchCancel={() => (finger.current = null)}
        onInput={({ currentTarget }) => slide(currentTarget)}
      />
    </div>
  );
}
