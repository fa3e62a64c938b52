import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { LinkError, readLink, writeLink } from "../../src/state/link.ts";
import { DEFAULT_SPOT, type Spot, withoutPlayer } from "../../src/state/spot.ts";

function stored(version: number): { link: string; spot: Spot }[] {
  return JSON.parse(readFileSync(new URL(`../fixtures/links-${version}.json`, import.meta.url), "utf8"));
}

/** The link with the check that docs/page.md describes. */
function checked(text: string): string {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `${text}&check=${(hash >>> 0).toString(36)}`;
}

test("links of version 1 open whole", () => {
  const views = [
    { seats: { hits: { player: 1, against: 0 } }, filters: [{}, { flop: "top pair+ & !set" }] },
    {},
    { seats: { holds: { player: 0, against: null } }, rankBy: "jacks-9/6" },
  ];
  stored(1).forEach(({ link, spot: { table, view, player } }, place) => {
    const spot = { ...DEFAULT_SPOT, table: { ...table, draws: null, keep: [] }, view, player, ...views[place] };
    expect(readLink(link)).toEqual(spot);
    expect(readLink(writeLink(readLink(link)))).toEqual(spot);
  });
});

test("the view of a link of version 1 keeps its players and its ranking", () => {
  const opened = (rest: string) => readLink(checked(`v=1&game=holdem&p=AA&p=KK&p=QQ&${rest}`));
  expect(opened("against=2&view=compare&of=3").seats).toEqual({ compare: { player: 2, against: 1 } });
  expect(opened("view=compare&of=1").seats).toEqual({ compare: { player: 0, against: 1 } });
  expect(opened("view=flops&of=2").seats).toEqual({ flops: { player: 1, against: null } });
  expect(opened("against=1&view=next&of=2").seats.next?.player).toBe(1);
  expect(opened("against=2&view=holds&of=1").rankBy).toBe("equity");
  expect(opened("view=holds&of=1").rankBy).toBe("strength");
  expect(opened("against=1&turn=set&view=range&of=3")).toMatchObject({
    player: 2,
    seats: { hits: { player: 2, against: 0 } },
    filters: [{}, {}, { turn: "set" }],
  });
});

test("links of version 2 are read and written as they were stored", () => {
  for (const { link, spot } of stored(2)) {
    expect(readLink(link)).toEqual(spot);
    expect(writeLink(spot)).toBe(link);
  }
  expect(readLink(writeLink(DEFAULT_SPOT))).toEqual(DEFAULT_SPOT);
});

test("a link that was only encoded differently opens", () => {
  const { link } = stored(1)[1];
  expect(readLink(link.replaceAll("+", "%20").replace("%24", "$"))).toEqual(readLink(link));
});

test("a link that is cut anywhere, changed or newer is refused", () => {
  for (const [{ link }] of [stored(1), stored(2)]) {
    for (let end = 0; end < link.length; end++) expect(() => readLink(link.slice(0, end))).toThrow(LinkError);
    expect(() => readLink(link.replace("p=A", "p=K"))).toThrow(/changed/);
    expect(() => readLink(link.replace(/v=\d/, "v=3"))).toThrow(/newer/);
  }
  expect(() => readLink("v=2&".repeat(250_001))).toThrow(/longer than/);
});

for (const [part, cause] of Object.entries({
  "in-hits=3": /from 1 to 2/,
  "in-hits=1-1": /two different/,
  "in-next=": /from 1 to 2/,
  "draws=4": /from 0 to 3/,
  "k=8&k=8&k=8": /player that it lacks/,
  "level=1&level=2": /too many times/,
  "pays=deuces-wild": /does not belong/,
})) {
  test(`a link with ${part} is refused`, () => {
    expect(() => readLink(checked(`v=2&game=holdem&p=&p=&${part}&view=hits&of=1`))).toThrow(cause);
  });
}

test("choices and filters follow their players when one leaves", () => {
  const [{ spot }] = stored(2);
  expect(withoutPlayer(spot, 1)).toMatchObject({
    table: { players: ["As 2d", "3c 4h"], keep: [""] },
    seats: { hits: { player: 1, against: 0 } },
    filters: [{ river: "air" }, { flop: "set+" }],
  });
  expect(withoutPlayer(spot, 0).seats).toEqual({ holds: { player: 1, against: null } });
});
