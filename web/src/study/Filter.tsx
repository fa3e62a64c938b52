import type { StreetFilter } from "../engine/protocol.ts";
import { change, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";

/** One street's filter: a box, and chips that put common terms in it or take them out. */
export function Filter({ name, terms, seat, problem }: StreetFilter & { seat: number; problem?: string }) {
  const { table, filters } = spot.value;
  const keeps = filters[seat] ?? {};
  const label = `${name.charAt(0).toUpperCase()}${name.slice(1)} filter`;
  const write = (text: string, source?: string) =>
    change(
      { filters: table.players.map((_, at) => (at === seat ? { ...keeps, [name]: text } : (filters[at] ?? {}))) },
      source,
    );
  const keep = keeps[name] ?? "";
  const choices = keep
    .split(",")
    .map((choice) => choice.trim())
    .filter(Boolean);
  const chip = (term: string) => {
    const others = choices.filter((choice) => choice.toLowerCase().replaceAll("_", " ") !== term);
    const pressed = others.length < choices.length;
    const toggle = () => write((pressed ? others : [...others, term]).join(", "));
    return (
      <button type="button" key={term} class="chip" aria-pressed={pressed} onClick={toggle}>
        {term}
      </button>
    );
  };
  return (
    <div class="study-filter">
      <TextField
        label={label}
        value={keep}
        problem={problem}
        placeholder="Keep all, or: top pair+, flush draw"
        onInput={(text) => write(text, label)}
      />
      <div class="study-chips" role="group" aria-label={`Terms for the ${name}`}>
        {terms.map(chip)}
      </div>
    </div>
  );
}
