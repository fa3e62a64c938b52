import type { ShapeOf } from "../engine/protocol.ts";
import { Cards } from "./Cards.tsx";
import "./Heading.css";

export function Heading({ shape }: { shape: ShapeOf<"Heading"> }) {
  const { title, game, board, boards, dead, key, readings } = shape;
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
      {[...key, ...readings].map((line) => (
        <p class="heading-key note" key={line}>
          {line}
        </p>
      ))}
    </>
  );
}
