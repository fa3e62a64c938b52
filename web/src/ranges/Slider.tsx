import { useId } from "preact/hooks";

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
        value={percent ?? resting}
        onPointerDown={onGrab}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
