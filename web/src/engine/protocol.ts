/** What the page asks the library, and what it answers. src/handrank/page/ is the other side. */

/** As the library writes it: "AS", "TD", or the joker's name. */
export type Card = string;

export interface Rules {
  game: string;
  wild: string;
  jokers: number;
  bug: boolean;
}

/** As it was typed. */
export interface Table {
  rules: Rules;
  /** An empty one is a random hand. */
  players: string[];
  board: string;
  /** If there are several boards, the cards that each has beside `board`. Otherwise empty. */
  boards: string[];
  dead: string;
}

export interface Game {
  name: string;
  rule: string;
  hole: number;
  board: number;
  examples: { text: string; meaning: string }[];
}

/** A square of the 13 by 13 grid, such as AKs, and its combos, such as AsKs. */
export interface HandClass {
  name: string;
  combos: string[];
}

export interface Setup {
  games: Game[];
  chart: HandClass[][];
  payTables: string[];
  maxBoards: number;
}

/** How the text of one field reads. */
export interface Field {
  cards: Card[];
  /** The most cards that it can hold. */
  room: number;
  /** By weight, if it is a range. */
  combos: number | null;
  problem: string | null;
  warnings: string[];
}

export interface TableReading {
  players: Field[];
  board: Field;
  boards: Field[];
  dead: Field;
  deck: Card[];
  wild: Card[];
  maxPlayers: number;
}

export interface PlayerEquity {
  equity: number;
  figure: string;
  error: string | null;
  parts: { label: string; figure: string }[];
}

export interface BoardResult {
  reason: string;
  /** The seats; in a split game, by the high hand. */
  bestFirst: number[];
  /** `share` is of this board: "1", "1/2", "0". `made` is the high hand, then any low. */
  hands: { share: string; made: { description: string; best: Card[] }[] }[];
}

export interface Equity {
  players: PlayerEquity[];
  /** Says whether it is exact. */
  method: string;
  /** One for each board, when every card is known. */
  showdown: BoardResult[] | null;
  drawing: Drawing;
}

/** From a combo, such as AsKs, to its weight from 0 to 1. */
export type Weights = Record<string, number>;

export interface RangeReading {
  size: string;
  share: number;
  /** In games of two hole cards. */
  weights: Weights | null;
  warnings: string[];
  drawing: Drawing;
}

export interface Hits {
  /** The text of what is left, in games of two hole cards. */
  left: string | null;
  breakdown: Drawing | null;
  drawing: Drawing;
}

export interface Cell {
  name: string;
  value: number | null;
  figure?: string;
  /** To a whole percent. */
  rounded?: string;
  fill?: string;
  ink?: string;
}

export interface Bar {
  label: string;
  /** Those that the label spells, if it does. */
  cards?: Card[];
  figures: string[];
  length: number | null;
}

export interface Curve {
  label: string;
  steps: [end: number, height: number][];
  /** Each step's height. */
  figures: string[];
}

interface Captioned {
  title: string;
  note: string;
}

interface Chart extends Captioned {
  columns: string[];
  rows: { label: string; cells: Cell[] }[];
}

/** The parts of a picture: see src/handrank/display/shapes.py. */
export type Shape =
  | {
      kind: "Heading";
      title: string;
      game: string;
      board: Card[];
      boards: Card[][];
      dead: Card[];
      key: string[];
      readings: string[];
    }
  | (Captioned & { kind: "Bars"; headings: string[]; bars: Bar[] })
  | (Chart & { kind: "HeatMap"; legend: { low: string; high: string; fills: string[] } })
  | (Chart & { kind: "RangeChart" })
  | (Captioned & { kind: "Curves"; curves: Curve[] })
  | (Captioned & {
      kind: "CardRows";
      rows: { label: string; cards: Card[]; note: string; playing: Card[] | null; strong: boolean }[];
    });

export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

export interface Drawing {
  shapes: Shape[];
  svg: string;
}

/** Each question's arguments, and its answer. Players are counted from 0. */
interface Questions {
  setup: [object, Setup];
  table: [{ table: Table }, TableReading];
  equity: [{ table: Table }, Equity];
  estimate: [{ table: Table }, Equity];
  deal: [{ rules: Rules; players: number }, { players: string[]; board: string }];
  readRange: [{ rules: Rules; text: string }, RangeReading];
  writeRange: [{ weights: Weights }, { text: string }];
  filters: [{ table: Table }, { streets: { name: "flop" | "turn" | "river"; terms: string[] }[] }];
  hits: [{ table: Table; player: number; hero: number | null; keeps: Record<string, string> }, Hits];
  compare: [{ table: Table; player: number; against: number }, Drawing];
  outs: [{ table: Table }, Drawing];
  nextCard: [{ table: Table; player: number }, Drawing];
  flops: [{ table: Table; player: number; against: number | null }, Drawing];
  grid: [{ table: Table; against: number }, Drawing];
  holds: [{ table: Table; player: number; pays: string | null; against: number[] }, Drawing];
}

export type Ask = keyof Questions;
export type Question<A extends Ask = Ask> = { [Name in Ask]: { ask: Name } & Questions[Name][0] }[A] & { ask: A };
export type Answer<A extends Ask> = Questions[A][1];

/** Bad input, in the library's words. `place` is such as "board" or "flop", or empty. */
export interface Problem {
  message: string;
  players: number[];
  place: string;
}

export type Reply<A extends Ask> =
  { answer: Answer<A>; problem?: undefined } | { problem: Problem; answer?: undefined };
