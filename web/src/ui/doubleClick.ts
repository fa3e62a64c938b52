/**
 * Keeps the second half of a double click, or a double tap, from hitting what the first half put under the pointer.
 * A button that stays in its place but then acts on something else, such as Remove, is marked with `data-once`.
 */

const MS_APART = 500;
const PIXELS_APART = { mouse: 4, finger: 32 };
const CONTROLS = "button, a, input, select, textarea, summary, label, [role=gridcell], [role=option], dialog";
const EVENTS_OF_A_PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"];

interface Press {
  x: number;
  y: number;
  control: Element | null;
}

export function guardDoubleClicks(): void {
  let press: Press | undefined;
  /** The last press that became a click, and when. A press that became a scroll starts no double tap. */
  let first: (Press & { time: number }) | undefined;
  let isStray = false;
  let isSecondTap = false;

  const begin = ({ clientX: x, clientY: y, pointerType, timeStamp }: PointerEvent) => {
    const isMouse = pointerType === "mouse";
    const reach = isMouse ? PIXELS_APART.mouse : PIXELS_APART.finger;
    const isSecond = !!first && timeStamp - first.time < MS_APART && Math.hypot(x - first.x, y - first.y) <= reach;
    isStray = isSecond && !!first?.control && controlAt(first) !== first.control;
    isSecondTap = isSecond && !isMouse && controlAt({ x, y }) === first?.control;
    press = isStray ? first : { x, y, control: controlAt({ x, y }) };
  };
  const guard = (event: Event) => {
    const { type, detail, timeStamp, target } = event as UIEvent;
    if (type === "pointerdown") begin(event as PointerEvent);
    if (type === "click" && !detail) return; // It came from the keyboard.
    if (type === "click" && press && !isStray) first = { ...press, time: timeStamp };
    const isRepeat = type === "click" && (detail > 1 || isSecondTap) && (target as Element).closest("[data-once]");
    if (!isStray && !isRepeat) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of EVENTS_OF_A_PRESS) addEventListener(type, guard, { capture: true });
}

function controlAt({ x, y }: { x: number; y: number }): Element | null {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
}
