import { useState } from "preact/hooks";
import type { ChartCell, Legend, ShapeOf } from "../engine/protocol.ts";
import "./Chart.css";

/** A grid of cards or of starting hands: a heat map of equity, or without a legend, what a range holds. */
export function Chart({ rows, legend }: ShapeOf<"Chart">) {
  const [pointedAt, point] = useState<string>();
  const cells = rows.flat();
  const pointed = cells.find(({ name }) => name === pointedAt);
  const hasNumber = ({ value }: ChartCell) => !!legend || (!!value && value < 1);
  const square = (cell: ChartCell) => (
    <div
      key={cell.name}
      role="cell"
      aria-label={inWords(cell)}
      class={cell.value === null ? "chart-cell chart-gone" : "chart-cell"}
      style={styleOf(cell)}
      onPointerEnter={() => point(cell.name)}
    >
      <span>{cell.name}</span>
      {hasNumber(cell) && <b class="chart-fine">{cell.figure}</b>}
      {hasNumber(cell) && <b class="chart-rounded">{cell.rounded}</b>}
    </div>
  );
  return (
    <>
      <div
        role="table"
        aria-label={legend ? "Equity" : "Share held"}
        class={rows.length ** 2 < cells.length ? "chart chart-deck" : "chart"}
      >
        {rows.map((row, place) => (
          <div role="row" key={place}>
            {row.map(square)}
          </div>
        ))}
      </div>
      <div class="chart-legend note">
        {legend ? <ColourScale {...legend} /> : <HeldKey />}
        {cells.some(({ value }) => value === null) && (
          <span class="chart-key">
            <span class="chart-swatch chart-gone" />
            Cannot be dealt
          </span>
        )}
        <strong aria-hidden="true">{pointed && inWords(pointed)}</strong>
      </div>
    </>
  );
}

function ColourScale({ low, high, fills }: Legend) {
  return (
    <span class="chart-key">
      {low}
      <span class="chart-scale" style={{ background: `linear-gradient(to right, ${fills.join()})` }} />
      {high}
    </span>
  );
}

function HeldKey() {
  return (
    <>
      <span class="chart-key">
        <span class="chart-swatch" style="--share: 100%" />
        Held
      </span>
      <span class="chart-key">
        <span class="chart-swatch" style="--share: 50%" />
        In part
      </span>
    </>
  );
}

function styleOf({ value, colours }: ChartCell): string | undefined {
  if (colours) return `background: ${colours[0]}; color: ${colours[1]}`;
  return value === null ? undefined : `--share: ${100 * value}%`;
}

function inWords({ name, value, figure }: ChartCell): string {
  return value === null ? `${name}: cannot be dealt` : `${name}: ${figure}%`;
}
