import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { HandClass, Weights } from "../engine/protocol.ts";
import { hasStrayed, intentOf, isDrawing } from "../ui/touch.ts";
import "./Grid.css";

export type Position = [row: number, column: number];
type Point = [x: number, y: number];
export type Stroke = (hand: HandClass) => void;

interface GridProps {
  /** Null until the engine has loaded. */
  chart: HandClass[][] | null;
  weights: Weights;
  /** Whether the weights are those of an earlier text. */
  stale: boolean;
  isDealt(hand: HandClass): boolean;
  focus: Position;
  onFocus(place: Position): void;
  /** Gives what to do with each hand in a stroke that starts on this one. Without it, a touch only selects. */
  startStroke?(hand: HandClass): Stroke;
  onStrokeEnd(): void;
  /** The browser took the stroke for a scroll or a pinch. */
  onStrokeCancel(): void;
}

interface Drag {
  landed: PointerEvent;
  first: HandClass;
  at: Point;
  /** A finger has none until it is known not to be scrolling. */
  stroke?: Stroke;
  /** Until then, a stroke is taken back if it turns into a scroll. */
  isSure: boolean;
}

const SIDE = 13;
const SAMPLES_IN_A_CELL = 4;

export function Grid(props: GridProps) {
  const { chart, weights, stale, isDealt, focus, onFocus, startStroke, onStrokeEnd, onStrokeCancel } = props;
  const grid = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  // A touch that only stops a moving page looks like a tap, but no click follows it.
  const tapped = useRef<Drag | null>(null);
  if (!chart)
    return (
      <div class="grid grid-blank">
        {Array.from({ length: SIDE * SIDE }, () => (
          <div />
        ))}
      </div>
    );

  const handAt = ([row, column]: Position) => {
    const hand = chart[row]?.[column];
    return hand && isDealt(hand) ? hand : undefined;
  };
  const moveTo = ([row, column]: Position, preventScroll: boolean) =>
    (grid.current?.children[row]?.children[column] as HTMLElement | undefined)?.focus({ preventScroll });

  function press(event: TargetedPointerEvent<HTMLDivElement>) {
    tapped.current = null;
    const at = pointOf(event);
    const hand = handAt(positionOf(at));
    if (!hand || !startStroke || event.button !== 0 || drag.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { landed: event, first: hand, at, isSure: event.pointerType === "mouse" };
    if (drag.current.isSure) begin(drag.current);
  }

  function begin(started: Drag) {
    started.stroke = startStroke?.(started.first);
    started.stroke?.(started.first);
    moveTo(positionOf(started.at), true);
  }

  function move(event: TargetedPointerEvent<HTMLDivElement>) {
    const now = drag.current;
    if (now?.landed.pointerId !== event.pointerId) return;
    if (!now.stroke && intentOf(now.landed, event) === "drag") begin(now);
    if (!now.stroke) return;
    if (!now.isSure && hasStrayed(now.landed, event)) {
      drag.current = null;
      return onStrokeCancel();
    }
    now.isSure ||= isDrawing(now.landed, event);
    const at = pointOf(event);
    for (const hand of new Set(positionsBetween(now.at, at).map(handAt))) if (hand) now.stroke(hand);
    now.at = at;
  }

  function release(event: PointerEvent) {
    const now = drag.current;
    if (now?.landed.pointerId !== event.pointerId) return;
    drag.current = null;
    if (event.type === "pointercancel") return now.stroke && onStrokeCancel();
    if (now.stroke) onStrokeEnd();
    else if (intentOf(now.landed, event) === "tap") tapped.current = now;
  }

  function click() {
    if (!tapped.current) return;
    begin(tapped.current);
    tapped.current = null;
    onStrokeEnd();
  }

  function type(event: TargetedKeyboardEvent<HTMLDivElement>, [row, column]: Position) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const moves: Record<string, Position> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, SIDE - 1],
    };
    const next = moves[event.key];
    if (!next && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (next) return moveTo(next, false);
    const hand = handAt([row, column]);
    if (!hand || event.repeat) return;
    startStroke?.(hand)(hand);
    onStrokeEnd();
  }

  return (
    <div
      ref={grid}
      class={startStroke ? "grid grid-paints" : "grid"}
      role="grid"
      aria-label="Starting hands. Arrows move, and Space paints."
      aria-multiselectable="true"
      aria-busy={stale}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onClick={click}
    >
      {chart.map((hands, row) => (
        <div role="row" key={row}>
          {hands.map((hand, column) => {
            const held = hand.combos.reduce((sum, combo) => sum + (weights[combo] ?? 0), 0) / hand.combos.length;
            const figure = 0 < held && held < 1 ? `${Math.min(99, Math.max(1, Math.round(100 * held)))}%` : null;
            return (
              <div
                key={hand.name}
                role="gridcell"
                class={row === column ? "grid-pair" : undefined}
                style={{ "--fill": `${100 * held}%` }}
                tabIndex={row === focus[0] && column === focus[1] ? 0 : -1}
                aria-selected={held > 0}
                aria-disabled={!isDealt(hand)}
                onFocus={() => onFocus([row, column])}
                onKeyDown={(event) => type(event, [row, column])}
              >
                {hand.name}
                {figure && <small> {figure}</small>}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The pointer's distance from the grid's top left corner, in cells. */
function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLDivElement>): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(SIDE * (clientX - left)) / width, (SIDE * (clientY - top)) / height];
}

function positionOf([x, y]: Point): Position {
  return [Math.floor(y), Math.floor(x)];
}

/** A fast drag reports few points, so the line between them is filled in. A cell that it barely clips is skipped. */
function positionsBetween([fromX, fromY]: Point, [toX, toY]: Point): Position[] {
  const steps = Math.ceil(SAMPLES_IN_A_CELL * Math.hypot(toX - fromX, toY - fromY));
  const along = (from: number, to: number, step: number) => from + ((to - from) * (step + 1)) / steps;
  const inCorner = (point: Point) => point.every((part) => Math.abs(part - Math.round(part)) < 1 / SAMPLES_IN_A_CELL);
  return Array.from({ length: steps }, (_, step): Point => [along(fromX, toX, step), along(fromY, toY, step)])
    .filter((point) => !inCorner(point))
    .map(positionOf);
}
