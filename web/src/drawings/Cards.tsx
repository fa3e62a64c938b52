import type { Card } from "../engine/protocol.ts";
import { CardFace } from "../ui/CardFace.tsx";
import "./Cards.css";

/** If `playing` is given, the other cards are faint. */
export function Cards({ cards, playing }: { cards: Card[]; playing?: Card[] | null }) {
  return (
    <span class="drawn-cards">
      {cards.map((card, place) => (
        <CardFace key={place} card={card} size="small" faint={!!playing && !playing.includes(card)} />
      ))}
    </span>
  );
}
