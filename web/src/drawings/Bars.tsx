import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import "./Bars.css";

const MAX_ROWS_IN_FULL = 22;
const MAX_COLUMNS_THAT_FIT = 3;

export function Bars({ headings, bars, name }: ShapeOf<"Bars"> & { name: string }) {
  const long = bars.length > MAX_ROWS_IN_FULL;
  const scrolls = long || headings.length > MAX_COLUMNS_THAT_FIT;
  const region = scrolls ? ({ role: "region", tabIndex: 0, "aria-label": `${headings[0]}, ${name}` } as const) : {};
  return (
    <div class={long ? "bars bars-long" : "bars"} {...region}>
      <table>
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
          {bars.map(({ label, cards, figures, length }, row) => (
            <tr key={row}>
              <th scope="row">
                <div class="bars-label">
                  {cards.length ? <Cards cards={cards} /> : <span>{label}</span>}
                  {length !== null && (
                    <span class="bars-track">
                      <span style={{ width: `${100 * length}%` }} />
                    </span>
                  )}
                </div>
              </th>
              {figures.map((figure, place) => (
                <td key={place}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
