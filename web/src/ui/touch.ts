/** A finger that lands on a control may be starting a scroll. Only a tap or a sideways drag is meant for the control. */

export type Intent = "tap" | "drag" | "scroll";

const PIXELS_OF_A_TAP = 10;

/** What a finger that has come this far since it landed is doing, if it goes no further. */
export function intentOf(landed: PointerEvent, now: PointerEvent): Intent {
  const across = Math.abs(now.clientX - landed.clientX);
  const down = Math.abs(now.clientY - landed.clientY);
  return Math.max(across, down) <= PIXELS_OF_A_TAP ? "tap" : across > down ? "drag" : "scroll";
}
