import type { Card } from "../engine/protocol.ts";
import { CardFace, cardName } from "../ui/CardFace.tsx";
import type { CardField } from "./cardFields.ts";
import "./Slots.css";

interface SlotsProps {
  field: CardField;
  /** How many slots to show, filled or not. Without it, there is one empty slot after the cards. */
  room?: number;
  wild: Card[];
  disabled: boolean;
  onOpen(field: CardField): void;
}

/** A field's cards and its empty slots, as one button that opens the deck. */
export function Slots({ field, room, wild, disabled, onOpen }: SlotsProps) {
  const known = field.cards();
  const cards = known ?? field.latest?.cards ?? [];
  const empty = room === undefined ? 1 : Math.max(room - cards.length, Number(!cards.length));
  const isRange = !!field.text.trim() && field.latest?.combos != null;
  return (
    <button
      class="slots"
      aria-label={`Pick cards for ${field.label.toLowerCase()}`}
      aria-description={known?.map(cardName).join(", ")}
      aria-haspopup="dialog"
      aria-busy={!known}
      disabled={disabled}
      onClick={() => onOpen(field)}
    >
      {cards.map((card, at) => (
        <CardFace key={at} card={card} wild={wild.includes(card)} />
      ))}
      {Array.from({ length: empty }, (_, at) => (
        <span key={`empty ${at}`} class={isRange ? "slots-back" : "slots-empty"} />
      ))}
    </button>
  );
}
