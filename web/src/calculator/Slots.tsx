import type { Card } from "../engine/protocol.ts";
import { CardFace, cardName } from "../ui/CardFace.tsx";
import type { Place } from "./places.ts";
import "./Slots.css";

interface SlotsProps {
  place: Place;
  /** How many to show, filled or not. Without it, there is one more than the cards. */
  room?: number;
  wild: Card[];
  disabled: boolean;
  onOpen(place: Place): void;
}

/** A field's cards and its empty places, as one button that opens the deck. */
export function Slots({ place, room, wild, disabled, onOpen }: SlotsProps) {
  const known = place.cards();
  const cards = known ?? place.latest?.cards ?? [];
  const empty = room === undefined ? 1 : Math.max(room - cards.length, Number(!cards.length));
  const isRange = !!place.text.trim() && place.latest?.combos != null;
  return (
    <button
      class="slots"
      aria-label={`Pick cards for ${place.label.toLowerCase()}`}
      aria-description={known?.map(cardName).join(", ")}
      aria-haspopup="dialog"
      aria-busy={!known}
      disabled={disabled}
      onClick={() => onOpen(place)}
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
