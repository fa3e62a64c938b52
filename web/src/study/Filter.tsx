import type { StreetFilter } from "../engine/protocol.ts";
import { completeFilter } from "./complete.ts";
import { WordBox } from "./WordBox.tsx";

interface FilterProps extends StreetFilter {
  text: string;
  problem?: string;
  warnings?: string[];
  /** `source` is given while the user types. */
  onChange(text: string, source?: string): void;
}

/** One street's filter: a box, and chips that put common terms in it or take them out. */
export function Filter({ name, terms, offers, text, problem, warnings, onChange }: FilterProps) {
  const label = `${name.charAt(0).toUpperCase()}${name.slice(1)} filter`;
  // A comma within brackets does not part the filter's choices.
  const choices = (text.match(/(?:\([^()]*\)|\[[^[\]]*\]|[^,])+/g) ?? []).map((each) => each.trim()).filter(Boolean);
  const chip = (term: string) => {
    const others = choices.filter((choice) => choice.toLowerCase().replaceAll("_", " ") !== term);
    const pressed = others.length < choices.length;
    const toggle = () => onChange((pressed ? others : [...others, term]).join(", "));
    return (
      <button type="button" key={term} class="chip" aria-pressed={pressed} onClick={toggle}>
        {term}
      </button>
    );
  };
  return (
    <div class="study-filter">
      <WordBox
        label={label}
        value={text}
        problem={problem}
        warnings={warnings}
        placeholder="Keep all, or: top pair+, gutshot:0.5"
        complete={(before) => completeFilter(before, offers)}
        onInput={(typed) => onChange(typed, label)}
      />
      <div class="study-chips" role="group" aria-label={`Terms for the ${name}`}>
        {terms.map(chip)}
      </div>
    </div>
  );
}
