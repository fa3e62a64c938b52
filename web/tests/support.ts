import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import type { Table } from "../src/engine/protocol.ts";
import { writeLink } from "../src/state/link.ts";
import { DEFAULT_SPOT, type Spot } from "../src/state/spot.ts";

const PYTHON = process.env.HANDRANK_PYTHON ?? resolve(import.meta.dirname, "../../.venv/bin/python");

/** Every test fails if the page throws, or asks another host for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.context().on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(String(baseURL))) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The value of a Python expression, from the native library, which it knows as `hr`. */
export function library<T>(expression: string): T {
  const script = `import json, handrank as hr; print(json.dumps(${expression}))`;
  return JSON.parse(execFileSync(PYTHON, ["-c", script], { encoding: "utf8" })) as T;
}

export function percent(share: number, places = 2): string {
  return `${(100 * share).toFixed(places)}%`;
}

export function rules(game: string) {
  return { ...DEFAULT_SPOT.table.rules, game };
}

/** The link to the default spot with these changes. */
export function linkTo(table: Partial<Table> = {}, rest: Partial<Spot> = {}): string {
  return `./#${writeLink({ ...DEFAULT_SPOT, ...rest, table: { ...DEFAULT_SPOT.table, ...table } })}`;
}

/** Follows that link. A page that is open already keeps its engine. */
export async function open(page: Page, table: Partial<Table> = {}, rest: Partial<Spot> = {}): Promise<void> {
  await page.goto(linkTo(table, rest));
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes
          .map((node) => node.html)
          .slice(0, 3)
          .join(" ")}`,
    ),
  ).toEqual([]);
}
