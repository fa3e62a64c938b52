import { useId, useRef } from "preact/hooks";
import { FieldNotes } from "./FieldNotes.tsx";

interface TextFieldProps {
  label: string;
  value: string;
  onInput(text: string): void;
  /** What is wrong with the text. */
  problem?: string | null;
  /** Other ways in which the text may have been meant. */
  warnings?: string[];
  placeholder?: string;
  hideLabel?: boolean;
  /** Makes it a box of this many lines. With "typed", it has as many as the text, up to a few. */
  rows?: number | "typed";
}

const MAX_ROWS = 4;

/** A labelled box, with any problem marked beneath it. */
export function TextField({ label, value, onInput, problem, warnings, placeholder, hideLabel, rows }: TextFieldProps) {
  const id = useId();
  const lines = value.split(/\r\n?|\n/, MAX_ROWS).length;
  // An input would join the lines. It does not come back once they are gone, since that would drop the focus.
  const isArea = useRef(false);
  isArea.current ||= !!rows || lines > 1;
  const area = typeof rows === "number" ? { rows } : ({ rows: lines, wrap: "off" } as const);
  const box = {
    id,
    value,
    placeholder,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    "aria-invalid": !!problem,
    "aria-describedby": `${id}-notes`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  } as const;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      {isArea.current ? <textarea {...area} {...box} /> : <input type="text" {...box} />}
      <FieldNotes id={`${id}-notes`} problem={problem} warnings={warnings} />
    </div>
  );
}
