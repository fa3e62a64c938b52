// Do not edit. The types and their comments are in src/handrank/page/. After a change there, run:
// python tools/protocol.py web/src/engine/generated.ts

/** As the library writes it: "AS", "TD" or "Joker". */
export type Card = string;

export interface Example {
  text: string;
  meaning: string;
}

export interface GameSummary {
  name: string;
  title: string;
  family: string;
  rule: string;
  hole: number;
  board: number;
  draws: number;
  maxDraws: number;
  keepRanks: string[];
  examples: Example[];
}

export interface HandClass {
  name: string;
  combos: string[];
}

export interface Setup {
  games: GameSummary[];
  chart: HandClass[][];
  maxBoards: number;
}

export interface Figure {
  label: string;
  figure: string;
}

export interface Likelihood {
  label: string;
  figure: string;
  chance: number;
}

export interface PlayerEquity {
  equity: number;
  figure: string;
  error: string | null;
  parts: Figure[];
  shares: Likelihood[];
  keep: string;
  takes: string | null;
}

export interface MadeHand {
  pot: string;
  description: string;
  best: Card[];
  place: "best" | "tied" | null;
}

export interface SeatResult {
  seat: number;
  takes: string | null;
  made: MadeHand[];
}

export interface BoardResult {
  reason: string;
  hands: SeatResult[];
}

export interface Heading {
  kind: "Heading";
  title: string;
  game: string;
  board: Card[];
  dead: Card[];
  key: string[];
  has_custom_title: boolean;
  boards: Card[][];
  readings: string[];
  hands: [string, Card[]][];
}

export interface Bar {
  kind: "Bar";
  label: string;
  figures: string[];
  length: number | null;
  cards: Card[];
  drawn: ((string | Card)[])[];
  second_length: number | null;
}

export interface Bars {
  kind: "Bars";
  title: string;
  headings: string[];
  bars: Bar[];
  note: string;
  shows: string;
}

export interface CardRow {
  kind: "CardRow";
  label: string;
  cards: Card[];
  note: string;
  playing: Card[] | null;
  strong: boolean;
  share: number | null;
  board: Card[];
  board_playing: Card[];
  stand_ins: [Card, Card][];
  verdict: string;
}

export interface CardRows {
  kind: "CardRows";
  title: string;
  note: string;
  rows: CardRow[];
  figures: string[];
}

export interface ChartCell {
  name: string;
  value: number | null;
  figure: string;
  rounded: string;
  colours: [string, string] | null;
}

export interface Legend {
  low: string;
  high: string;
  fills: string[];
}

export interface Chart {
  kind: "Chart";
  title: string;
  note: string;
  rows: ChartCell[][];
  legend: Legend | null;
}

export interface Curve {
  label: string;
  steps: [number, number][];
  figures: string[];
}

export interface Level {
  height: number;
  label: string;
}

export interface Curves {
  kind: "Curves";
  title: string;
  note: string;
  curves: Curve[];
  across: string[];
  up: string[];
  levels: Level[];
}

export interface Drawing {
  shapes: (Heading | Bars | CardRows | Chart | Curves)[];
  svg: string;
}

export interface Equity {
  players: PlayerEquity[];
  method: string;
  draws: string;
  summary: string;
  showdown: BoardResult[] | null;
  drawing: Drawing;
}

export interface Rules {
  game: string;
  wild: string;
  jokers: number;
  bug: boolean;
}

export interface Table {
  rules: Rules;
  players: string[];
  board: string;
  boards: string[];
  dead: string;
  draws?: number | null;
  keep?: string[];
}

export interface Field {
  name: string;
  cards: Card[];
  room: number;
  combos: number | null;
  left: string;
  problem: string | null;
  clashes: string[];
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
  views: ("equity" | "range" | "hits" | "compare" | "next" | "flops" | "holds" | "ask" | "hands")[];
  hasGrid: boolean;
}

export interface RangeReading {
  size: string;
  share: number;
  weights: Record<string, number> | null;
  drawing: Drawing;
}

export interface Worked {
  title: string;
  question: string;
  given: string;
}

export interface Offer {
  text: string;
  meaning: string;
}

export interface QuestionOffers {
  who: Offer[];
  player: Offer[];
  board: Offer[];
}

export interface AskWords {
  worked: Worked[];
  offers: QuestionOffers;
}

export interface HowOften {
  drawing: Drawing;
  isExact: boolean;
  warnings: Record<string, string[]>;
}

export interface CombosAbove {
  label: string;
  text: string;
}

export interface Compared {
  drawing: Drawing;
  above: CombosAbove[];
  leavesOutDraws: boolean;
}

export interface HandRow {
  place: number;
  id: string;
  game: string;
  cards: Card[];
  boards: Card[][];
  allIn: string;
  equity: string;
  paid: string;
  isPaid: boolean;
  disagrees: boolean;
}

export interface Sorting {
  by: "place" | "id" | "game" | "cards" | "board" | "allIn" | "equity" | "paid";
  descending: boolean;
}

export interface Beat {
  place: number;
  id: string;
}

export interface PlayerLuck {
  drawing: Drawing;
  beats: Beat[];
}

export interface Unread {
  hands: number;
  files: number;
  reasons: string[];
}

export interface Added {
  hands: number;
  repeats: number;
  only: number | null;
  unread: Unread;
}

export interface Regular {
  name: string;
  hands: number;
}

export interface Loaded {
  hands: number;
  unread: Unread;
  heroes: string[];
  players: Regular[];
  morePlayers: number;
  isExample: boolean;
}

export interface StreetFilter {
  name: string;
  terms: string[];
  offers: Offer[];
}

export interface Hits {
  left: string | null;
  breakdown: Drawing | null;
  drawing: Drawing;
  warnings: Record<string, string[]>;
}

export interface PayTableName {
  name: string;
  title: string;
}

export interface Endings {
  pot: string;
  hands: Likelihood[];
}

export interface SeatOutlook {
  now: string;
  made: MadeHand[];
  endings: Endings[];
}

export interface BoardOutlook {
  lead: string;
  ahead: number[];
  players: SeatOutlook[];
}

export interface Outlook {
  boards: BoardOutlook[];
  note: string;
}

export interface StreetTable {
  street: string;
  table: Table | null;
  note: string;
}

export interface Replay {
  drawing: Drawing;
  streets: StreetTable[];
  source: string;
}

export interface Problem {
  message: string;
  players: number[];
  place: string;
}

export interface Questions {
  setup: { question: { ask: "setup" }; answer: Setup };
  equity: { question: { ask: "equity"; table: Table }; answer: Equity };
  estimate: { question: { ask: "estimate"; table: Table }; answer: Equity };
  deal: { question: { ask: "deal"; table: Table }; answer: Table };
  table: { question: { ask: "table"; table: Table }; answer: TableReading };
  readRange: { question: { ask: "readRange"; rules: Rules; text: string }; answer: RangeReading };
  writeRange: { question: { ask: "writeRange"; weights: Record<string, number> }; answer: string };
  askWords: { question: { ask: "askWords"; table: Table }; answer: AskWords };
  chance: { question: { ask: "chance"; table: Table; question: string; given: string; rough: boolean }; answer: HowOften };
  compare: { question: { ask: "compare"; table: Table; player: number; against: number | null; level: string }; answer: Compared };
  grid: { question: { ask: "grid"; table: Table; against: number }; answer: Drawing };
  flops: { question: { ask: "flops"; table: Table; player: number; against: number | null; only: string }; answer: Drawing };
  handList: { question: { ask: "handList"; player: string | null; sorting: Sorting; start: number; count: number }; answer: HandRow[] };
  luck: { question: { ask: "luck"; player: string | null }; answer: PlayerLuck };
  addHands: { question: { ask: "addHands"; names: string[]; example: boolean }; answer: Added };
  loadedHands: { question: { ask: "loadedHands" }; answer: Loaded };
  removeHands: { question: { ask: "removeHands" }; answer: null };
  restoreHands: { question: { ask: "restoreHands" }; answer: null };
  filters: { question: { ask: "filters"; table: Table; hero: number | null }; answer: StreetFilter[] };
  hits: { question: { ask: "hits"; table: Table; player: number; hero: number | null; filters: Record<string, string>[] }; answer: Hits };
  payTables: { question: { ask: "payTables" }; answer: PayTableName[] };
  holds: { question: { ask: "holds"; table: Table; player: number; by: string }; answer: Drawing };
  videoPoker: { question: { ask: "videoPoker"; hand: string; by: string }; answer: Drawing };
  outs: { question: { ask: "outs"; table: Table }; answer: Drawing };
  nextCard: { question: { ask: "nextCard"; table: Table; player: number }; answer: Drawing };
  outlook: { question: { ask: "outlook"; table: Table }; answer: Outlook };
  standing: { question: { ask: "standing"; table: Table }; answer: Outlook };
  replay: { question: { ask: "replay"; place: number }; answer: Replay };
}
