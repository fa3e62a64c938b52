import { expect, test } from "@playwright/test";
import { AddressWriter } from "../../src/state/address.ts";

/** A history that takes only so many writes, and then throws or does nothing. */
function limited(allowed: number, throws: boolean) {
  const browser = { allowed, hash: "#0", steps: ["#0"] };
  const write = (replaced: number) => (_state: unknown, _title: string, hash?: string | URL | null) => {
    if (browser.allowed-- > 0) browser.steps.splice(browser.steps.length - replaced, 1, (browser.hash = String(hash)));
    else if (throws) throw new DOMException("too many", "SecurityError");
  };
  return { browser, writer: new AddressWriter({ pushState: write(0), replaceState: write(1) }, browser) };
}

for (const throws of [true, false]) {
  test(`a write that is ${throws ? "refused" : "ignored"} is made later, as a step of its own`, async () => {
    const { browser, writer } = limited(1, throws);
    for (const hash of ["#1", "#2", "#3"]) writer.push(hash);
    writer.replace("#4");
    expect(browser.steps).toEqual(["#0", "#1"]);
    browser.allowed = 1;
    await expect.poll(() => browser.steps).toEqual(["#0", "#1", "#4"]);
  });
}

test("a run of changes is one write, which is made before the next step", () => {
  const { browser, writer } = limited(3, true);
  writer.push("#1");
  for (let count = 2; count <= 500; count++) writer.replace(`#${count}`);
  writer.push("#next");
  expect(browser.steps).toEqual(["#0", "#500", "#next"]);
});
