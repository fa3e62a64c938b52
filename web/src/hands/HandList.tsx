import { Cards } from "../drawings/Cards.tsx";
import type { HandRow, Sorting } from "../engine/protocol.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { Working } from "../ui/Working.tsx";
import { type BackFrom, Opener } from "./Opener.tsx";
import { firstRow, handsEngine, player, sorting } from "./state.ts";
import { digits } from "./words.ts";
import "./HandList.css";

/** Only one page of rows ever leaves the worker, so the list is as quick with many hands as with few. */
const ROWS = 25;

/** Each column's title, and whether it is first sorted from the highest down. */
const COLUMNS: [Sorting["by"], string, boolean][] = [
  ["place", "No.", false],
  ["id", "Hand", false],
  ["game", "Game", false],
  ["cards", "Cards", true],
  ["board", "Board", true],
  ["allIn", "All in", false],
  ["equity", "Equity", true],
  ["paid", "Paid", false],
];

export function HandList({ count, backFrom }: { count: number; backFrom: BackFrom }) {
  const { answer, latest, problem, working, progress } = useAnswer(
    { ask: "handList", player: player.value, sorting: sorting.value, start: firstRow.value, count: ROWS },
    handsEngine,
  );
  return (
    <div class="hand-list">
      {count > ROWS && <Pages count={count} />}
      <Working working={working} progress={progress} />
      {problem && <p class="problem">{problem.message}</p>}
      <table aria-label="Hands">
        <thead>
          <tr>
            {COLUMNS.map(([by, title, descending]) => (
              <Header key={by} by={by} descending={descending} title={title} />
            ))}
          </tr>
        </thead>
        <tbody aria-busy={working} inert={working}>
          {(answer ?? (working ? latest : []))?.map((row) => (
            <Row key={row.place} row={row} backFrom={backFrom} />
          ))}
        </tbody>
      </table>
      <p class="note">
        Cards and Equity are the chosen player's, and are blank where they are not known. Equity is their share of the
        pot at an all-in. Paid is green where they were paid.
      </p>
    </div>
  );
}

function Header({ by, descending, title }: Sorting & { title: string }) {
  const now = sorting.value.by === by ? sorting.value : null;
  const sort = () => {
    sorting.value = { by, descending: now ? !now.descending : descending };
    firstRow.value = 0;
  };
  return (
    <th
      scope="col"
      class={`hand-list-${by}`}
      aria-sort={now ? (now.descending ? "descending" : "ascending") : undefined}
    >
      <button type="button" onClick={sort}>
        {title}
      </button>
    </th>
  );
}

function Row({ row, backFrom }: { row: HandRow; backFrom: BackFrom }) {
  const { place, id, game, cards, boards, allIn, equity, paid, isPaid, disagrees } = row;
  const label = id ? `Open hand ${id}` : `Open hand number ${place + 1}`;
  return (
    <tr>
      <td class="hand-list-place">{digits(place + 1)}</td>
      <th scope="row" class="hand-list-id">
        <Opener place={place} backFrom={backFrom} class="hand-list-open" label={label}>
          {id || "Open"}
        </Opener>
      </th>
      <td class="hand-list-game">{game}</td>
      <td class="hand-list-cards">{cards.length > 0 && <Cards cards={cards} />}</td>
      <td class="hand-list-board">
        {boards.map((board, number) => (
          <Cards key={number} cards={board} />
        ))}
      </td>
      <td class="hand-list-allIn">{allIn}</td>
      <td class="hand-list-equity">{equity}</td>
      <td class={isPaid ? "hand-list-paid hand-list-won" : "hand-list-paid"}>
        {paid}
        {disagrees && <p class="warning">not as we rank it</p>}
      </td>
    </tr>
  );
}

function Pages({ count }: { count: number }) {
  const [start, last] = [firstRow.value, ROWS * Math.floor((count - 1) / ROWS)];
  // These are never `disabled`, which would drop the focus at either end.
  const step = (label: string, sign: string, to: number) => (
    <button type="button" aria-label={label} aria-disabled={to === start} onClick={() => (firstRow.value = to)}>
      {sign}
    </button>
  );
  return (
    <nav class="hand-list-pages" aria-label="Pages of hands">
      <p class="note" role="status">
        {digits(start + 1)} to {digits(Math.min(start + ROWS, count))} of {digits(count)}
      </p>
      {step("First page", "«", 0)}
      {step("Previous page", "‹", Math.max(start - ROWS, 0))}
      {step("Next page", "›", Math.min(start + ROWS, last))}
      {step("Last page", "»", last)}
    </nav>
  );
}
