import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import "./Heading.css";

export function Heading({ shape: { title, game, board, boards, dead, key } }: { shape: ShapeOf<"Heading"> }) {
  const groups = [
    { label: "Board", cards: board },
    ...boards.map((cards, place) => ({ label: `Board ${place + 1}`, cards })),
    { label: "Dead", cards: dead },
  ].filter(({ cards }) => cards.length);
  return (
    <>
      <p class="heading">
        <strong>{title}</strong> {game && <span class="heading-game">{game}</span>}
      </p>
      {groups.map(({ label, cards }) => (
        <div class="heading-cards note" key={label}>
          {label} <Cards cards={cards} />
        </div>
      ))}
      {key.map((line) => (
        <p class="heading-key note" key={line}>
          {line}
        </p>
      ))}
    </>
  );
}
