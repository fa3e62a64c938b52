import { useId } from "preact/hooks";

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
  rows?: number;
}

/** A labelled box, with any problem marked beneath it. */
export function TextField({
  label,
  value,
  onInput,
  problem,
  warnings = [],
  placeholder,
  hideLabel,
  rows,
}: TextFieldProps) {
  const id = useId();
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
      {rows ? <textarea rows={rows} {...box} /> : <input type="text" {...box} />}
      <div id={`${id}-notes`} aria-live="polite">
        {problem && <p class="problem">{problem}</p>}
        {warnings.map((warning) => (
          <p class="warning" key={warning}>
            {warning}
          </p>
        ))}
      </div>
    </div>
  );
}
