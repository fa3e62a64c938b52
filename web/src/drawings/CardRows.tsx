import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import "./CardRows.css";

export function CardRows({ rows }: ShapeOf<"CardRows">) {
  return (
    <ul class="card-rows">
      {rows.map(({ label, cards, note, playing, strong }, place) => (
        <li key={place} class={strong ? "card-rows-strong" : undefined}>
          <p>
            {label} <span class="note">{note}</span>
          </p>
          <Cards cards={cards} playing={playing} />
        </li>
      ))}
    </ul>
  );
}
