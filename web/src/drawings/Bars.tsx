import { useState } from "preact/hooks";
import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import { Track } from "./Track.tsx";
import "./Bars.css";

const MAX_ROWS_IN_FULL = 40;
const ROWS_AT_FIRST = 15; // of a longer table
const MAX_COLUMNS_THAT_FIT = 3;
const MAX_FIGURES_IN_A_LINE = 5; // on a phone

export function Bars({ headings, bars, name }: ShapeOf<"Bars"> & { name: string }) {
  const long = bars.length > MAX_ROWS_IN_FULL;
  const [inFull, setInFull] = useState(false);
  const shown = long && !inFull ? bars.slice(0, ROWS_AT_FIRST) : bars;
  const wide = headings.length > MAX_COLUMNS_THAT_FIT;
  const paired = bars.some((bar) => bar.second_length !== null);
  const region = wide ? ({ role: "region", tabIndex: 0, "aria-label": `${headings[0]}, ${name}` } as const) : {};
  return (
    <div class={["bars", wide && "bars-wide", paired && "bars-paired"].filter(Boolean).join(" ")} {...region}>
      <table style={{ "--figures": Math.min(headings.length - 1, MAX_FIGURES_IN_A_LINE) }}>
        <thead>
          <tr>
            {headings.map((text, place) =>
              text ? (
                <th key={place} scope="col">
                  {text}
                </th>
              ) : (
                <td key={place} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ label, cards, figures, length, second_length }, row) => (
            <tr key={row}>
              <th scope="row">
                <div class="bars-label">
                  {cards.length ? <Cards cards={cards} /> : <span>{label}</span>}
                  {length !== null && <Track lengths={second_length === null ? [length] : [length, second_length]} />}
                </div>
              </th>
              {figures.map((figure, place) => (
                <td key={place}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {long && (
        <button type="button" class="bars-more" data-once aria-expanded={inFull} onClick={() => setInFull(!inFull)}>
          {inFull ? `Show only the first ${ROWS_AT_FIRST}` : `Show all ${bars.length.toLocaleString("en")} rows`}
        </button>
      )}
    </div>
  );
}
