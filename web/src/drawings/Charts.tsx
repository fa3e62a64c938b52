/** Grids of cards or of starting hands. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Cell, ShapeOf } from "../engine/protocol.ts";
import "./Charts.css";

const NOT_DEALT = "cannot be dealt";

export function HeatMap({ rows, legend }: ShapeOf<"HeatMap">) {
  const paint = ({ fill, ink }: Cell) => `background: ${fill}; color: ${ink}`;
  return (
    <Chart label="Equity" rows={rows} paint={paint} numbered={() => true}>
      <span class="chart-key">
        {legend.low}
        <span class="chart-scale" style={{ background: `linear-gradient(to right, ${legend.fills.join()})` }} />
        {legend.high}
      </span>
    </Chart>
  );
}

export function RangeChart({ rows }: ShapeOf<"RangeChart">) {
  const paint = ({ value }: Cell) => `--share: ${100 * (value ?? 0)}%`;
  return (
    <Chart label="Share held" rows={rows} paint={paint} numbered={({ value }) => !!value && value < 1}>
      <span class="chart-key">
        <span class="chart-swatch" style="--share: 100%" />
        Held
      </span>
      <span class="chart-key">
        <span class="chart-swatch" style="--share: 50%" />
        In part
      </span>
    </Chart>
  );
}

interface ChartProps {
  label: string;
  rows: ShapeOf<"HeatMap">["rows"];
  paint(cell: Cell): string;
  numbered(cell: Cell): boolean;
  /** The legend. */
  children: ComponentChildren;
}

function Chart({ label, rows, paint, numbered, children }: ChartProps) {
  const [pointedAt, point] = useState<string>();
  const cells = rows.flatMap((row) => row.cells);
  const pointed = cells.find(({ name }) => name === pointedAt);
  const square = (cell: Cell) => (
    <div
      key={cell.name}
      role="cell"
      aria-label={reading(cell)}
      class={cell.value === null ? "chart-cell chart-gone" : "chart-cell"}
      style={cell.value === null ? undefined : paint(cell)}
      onPointerEnter={() => point(cell.name)}
    >
      <span>{cell.name}</span>
      {numbered(cell) && <b class="chart-fine">{cell.figure?.replace("%", "")}</b>}
      {numbered(cell) && <b class="chart-rounded">{cell.rounded?.replace("%", "")}</b>}
    </div>
  );
  return (
    <>
      <div role="table" aria-label={label} class={rows.length ** 2 < cells.length ? "chart chart-deck" : "chart"}>
        {rows.map((row) => (
          <div role="row" key={row.label}>
            {row.cells.map(square)}
          </div>
        ))}
      </div>
      <div class="chart-legend note">
        {children}
        {cells.some(({ value }) => value === null) && (
          <span class="chart-key">
            <span class="chart-swatch chart-gone" />
            Cannot be dealt
          </span>
        )}
        <strong aria-hidden="true">{pointed && reading(pointed)}</strong>
      </div>
    </>
  );
}

function reading({ name, figure }: Cell): string {
  return `${name}: ${figure ?? NOT_DEALT}`;
}
