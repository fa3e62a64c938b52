import type { Table } from "../engine/protocol.ts";
import { revealViews } from "../shell/Tabs.tsx";
import { DEFAULT_SPOT, type Spot } from "../state/spot.ts";
import { change } from "../state/store.ts";
import "./Examples.css";

interface Example {
  title: string;
  note: string;
  game: string;
  table: Partial<Table>;
  /** Any view but Result, and its choices. */
  rest?: Partial<Spot>;
}

const EXAMPLES: Example[] = [
  {
    title: "Aces against kings",
    note: "Hold’em, all in before the flop",
    game: "holdem",
    table: { players: ["As Ah", "Kd Kc"] },
  },
  {
    title: "Omaha hi/lo patterns",
    note: "A double-suited A2 against any aces",
    game: "omaha8",
    table: { players: ["A2$ds", "AA"], board: "4c 5d Kh 9s" },
  },
  {
    title: "Run it twice",
    note: "A flush draw against a set, on two boards",
    game: "holdem",
    table: { players: ["Ah Kh", "Qs Qd"], board: "Qh 7h 2c", boards: ["", ""] },
  },
  {
    title: "Stand pat or draw?",
    note: "What to hold of a jack low in 2-7",
    game: "deuce-to-seven",
    table: { players: ["Js 7h 5d 3c 2s", ""] },
    rest: { view: "holds" },
  },
  {
    title: "Triple draw",
    note: "A pat jack against a one-card draw in 2-7",
    game: "deuce-to-seven",
    table: { players: ["Js 8d 6c 4h 2s", "7c 5d 3h 2d"], draws: 3 },
  },
  {
    title: "Video poker",
    note: "Keep the kings, or draw to the royal?",
    game: "five-card",
    table: { players: ["Ks Qs Js Ts Kd", ""] },
    rest: { view: "holds", rankBy: "jacks-9/6" },
  },
  {
    title: "Stud on fourth street",
    note: "Aces against four to a flush",
    game: "stud",
    table: { players: ["As Ad 7c 4s", "Jh Th 8h 3h"], dead: "2h Kc" },
  },
  {
    title: "A split pot",
    note: "Omaha hi/lo: who takes each half, and why",
    game: "omaha8",
    table: { players: ["As 2s Qd Jd", "Kd Kc 9h 8h"], board: "4c 5d 7h Ks Tc" },
  },
];

function show({ game, table, rest }: Example): void {
  const rules = { ...DEFAULT_SPOT.table.rules, game };
  change({
    ...DEFAULT_SPOT,
    ...rest,
    table: { ...DEFAULT_SPOT.table, board: "", rules, ...table },
  });
  revealViews();
}

export function Examples() {
  return (
    <section class="examples" aria-labelledby="examples">
      <h2 id="examples">Try a worked example</h2>
      <div>
        {EXAMPLES.map((example) => (
          <button key={example.title} onClick={() => show(example)}>
            {example.title} <span class="note">{example.note}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
