/** A finger that lands on a control may be starting a scroll. Only a tap or a sideways drag is meant for the control. */

export type Intent = "tap" | "drag" | "scroll";

const PIXELS_OF_A_TAP = 10;
const PIXELS_OF_A_WOBBLE = 24;
const MS_AT_REST = 100;

let lastScroll = -Infinity;
addEventListener("scroll", ({ timeStamp }) => (lastScroll = timeStamp));

/** What a finger that has come this far since it landed is doing, if it goes no further. */
export function intentOf(landed: PointerEvent, now: PointerEvent): Intent {
  const across = Math.abs(now.clientX - landed.clientX);
  const down = Math.abs(now.clientY - landed.clientY);
  return Math.max(across, down) <= PIXELS_OF_A_TAP ? "tap" : across > down ? "drag" : "scroll";
}

/** Whether a finger that set off sideways has since gone so far up or down that it meant to scroll. */
export function hasStrayed(landed: PointerEvent, now: PointerEvent): boolean {
  return intentOf(landed, now) === "scroll" && Math.abs(now.clientY - landed.clientY) > PIXELS_OF_A_WOBBLE;
}

/** Whether it has gone so far sideways that it is drawing, and may turn up or down. */
export function isDrawing(landed: PointerEvent, now: PointerEvent): boolean {
  return Math.abs(now.clientX - landed.clientX) > PIXELS_OF_A_WOBBLE;
}

/** Whether the finger landed to stop a moving page. A slider gets no click by which to tell that from a tap. */
export function stoppedThePage(landed: PointerEvent): boolean {
  return lastScroll > landed.timeStamp - MS_AT_REST;
}
