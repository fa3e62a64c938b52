import type { ComponentChildren } from "preact";
import type { Drawing as Parts, Shape } from "../engine/protocol.ts";
import { Bars } from "./Bars.tsx";
import { CardRows } from "./CardRows.tsx";
import { Chart } from "./Chart.tsx";
import { Curves } from "./Curves.tsx";
import { Downloads } from "./Downloads.tsx";
import { Heading } from "./Heading.tsx";
import "./Drawing.css";

const MAX_COLUMNS_AT_HALF_WIDTH = 3;

interface DrawingProps {
  drawing: Parts;
  name: string;
  /** What to add at the end of the shape that has this place in the drawing. */
  after?(place: number): ComponentChildren;
}

/** A picture from the library, laid out for the screen, with buttons to download it as `name`. */
export function Drawing({ drawing, name, after }: DrawingProps) {
  const [first] = drawing.shapes;
  const heading = first?.kind === "Heading" ? first : null;
  return (
    <figure class="drawing">
      <figcaption>
        {heading && <Heading shape={heading} />}
        <Downloads svg={drawing.svg} name={name} />
      </figcaption>
      {drawing.shapes.map(
        (shape, place) =>
          shape !== heading && (
            <Part key={place} shape={shape} name={`${name} table ${place}`}>
              {after?.(place)}
            </Part>
          ),
      )}
    </figure>
  );
}

function Part({ shape, name, children }: { shape: Shape; name: string; children: ComponentChildren }) {
  if (shape.kind === "Heading")
    return (
      <div class="drawing-part">
        <Heading shape={shape} />
        {children}
      </div>
    );
  const half = shape.kind === "Bars" && shape.headings.length <= MAX_COLUMNS_AT_HALF_WIDTH && !children;
  return (
    <div class={half ? "drawing-part drawing-half" : "drawing-part"}>
      {shape.title && <strong>{shape.title}</strong>}
      {shape.kind === "Bars" && <Bars {...shape} name={name} />}
      {shape.kind === "Chart" && <Chart {...shape} />}
      {shape.kind === "Curves" && <Curves {...shape} />}
      {shape.kind === "CardRows" && <CardRows {...shape} />}
      {shape.note && <p class="note">{shape.note}</p>}
      {children}
    </div>
  );
}
