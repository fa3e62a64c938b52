/** Real double clicks and touches, at a place on the screen, whatever comes to be there. */
import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export async function bringToMiddle(target: Locator): Promise<Point> {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  return centreOf(target);
}

/** The page is drawn between the two clicks, as it is for a person. */
export async function doubleClick(target: Locator): Promise<void> {
  const page = target.page();
  const { x, y } = await bringToMiddle(target);
  await page.mouse.click(x, y);
  await nextFrame(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The touches carry their own times, so a busy machine cannot turn a double tap into two single ones. */
export async function doubleTap(page: Page, { x, y }: Point): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const tap of [0, 1]) {
    const timestamp = start + 0.15 * tap;
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 3 * tap, y }],
      timestamp,
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
    await nextFrame(page);
  }
}

/** A finger goes through the points in small steps, and rests before it lifts, so that nothing is flung. */
export async function swipe(page: Page, first: Point, ...others: Point[]): Promise<void> {
  const STEPS = 8;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  let from = first;
  for (const to of others) {
    for (let step = 1; step <= STEPS; step++) {
      const at = { x: from.x + ((to.x - from.x) * step) / STEPS, y: from.y + ((to.y - from.y) * step) / STEPS };
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
    }
    from = to;
  }
  await page.waitForTimeout(150);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A touch that stops a flick: the page is moving as it lands, and the browser makes no click of it. */
export async function stopFlick(page: Page, { x, y }: Point): Promise<void> {
  await page.evaluate(() => {
    addEventListener("pointerdown", () => dispatchEvent(new Event("scroll")), { once: true, capture: true });
    addEventListener("touchend", (event) => event.preventDefault(), { once: true, passive: false });
  });
  await page.touchscreen.tap(x, y);
  await nextFrame(page);
}

function nextFrame(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}
