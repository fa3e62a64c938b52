import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import { Track } from "./Track.tsx";
import "./CardRows.css";

export function CardRows({ rows, figures }: ShapeOf<"CardRows">) {
  return (
    <ul class="card-rows">
      {rows.map(({ label, cards, note, playing, strong, share }, place) => (
        <li key={place} class={strong ? "card-rows-strong" : undefined}>
          <p>
            {label} <span class="note">{note}</span>
          </p>
          <Cards cards={cards} playing={playing} />
          {share !== null && (
            <div class="card-rows-share">
              <Track lengths={[share]} /> {figures[place]}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
