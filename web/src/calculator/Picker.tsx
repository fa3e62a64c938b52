import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card, TableReading } from "../engine/protocol.ts";
import { changeTable, spot } from "../state/store.ts";
import { CardFace, cardName, SUITS } from "../ui/CardFace.tsx";
import "./Picker.css";
import type { CardField } from "./cardFields.ts";

interface PickerProps {
  field: CardField;
  /** Every field, this one too, in the order in which they are filled. */
  fields: CardField[];
  reading?: TableReading;
  onMove(field: CardField): void;
  onClose(): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The deck, from which one field's cards are picked. */
export function Picker({ field, fields, reading, onMove, onClose }: PickerProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [focus, setFocus] = useState<Card>();
  const [before] = useState(spot.peek().table);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.picker-deck [tabindex="0"]')?.focus();
  }, []);

  const deck = reading?.deck ?? [];
  const rows = rowsOf(deck);
  const room = field.latest?.room ?? 0;
  const held = field.cards() ?? [];
  const next = fields[fields.indexOf(field) + 1];
  const isKnown = () => fields.every((each) => each.cards());
  const canTake = (card: Card) =>
    isKnown() &&
    (field.cards() ?? []).length < room &&
    count(
      card,
      fields.flatMap((each) => each.cards() ?? []),
    ) < count(card, deck);
  // This reads the fields again, because a click may come before the previous one has been rendered.
  const toggle = (card: Card) => {
    const cards = field.cards() ?? [];
    if (canTake(card) && (!cards.includes(card) || count(card, deck) > 1)) field.pick([...cards, card]);
    else putBack(card);
  };
  const putBack = (card: Card) => {
    const cards = field.cards() ?? [];
    if (cards.includes(card)) field.pick(cards.toSpliced(cards.lastIndexOf(card), 1));
  };
  const close = () => dialog.current?.close();
  const undo = () => changeTable(before);

  return (
    <dialog
      ref={dialog}
      class="picker"
      aria-labelledby="picker"
      onCancel={undo}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="picker-head">
          <div>
            <h2 id="picker">{field.label}</h2>
            <p class="note" aria-live="polite">
              {reading && isKnown() ? hint(field, held.length, room) : "Reading the table…"}
            </p>
          </div>
          <div>
            {held.map((card, at) => (
              <button
                key={at}
                data-once
                aria-label={`Put back card ${at + 1}`}
                aria-description={cardName(card)}
                onClick={() => putBack(card)}
              >
                <CardFace card={card} size="small" />
              </button>
            ))}
          </div>
        </div>
        <div class="picker-deck" role="group" aria-label="Deck" onKeyDown={moveFocus}>
          {rows.map((row) => (
            <div key={row[0]}>
              {row.map((card) => (
                <button
                  key={card}
                  aria-label={cardName(card)}
                  aria-pressed={held.includes(card)}
                  aria-disabled={!held.includes(card) && !canTake(card)}
                  tabIndex={card === (focus ?? rows[0]?.[0]) ? 0 : -1}
                  onFocus={() => setFocus(card)}
                  onClick={() => toggle(card)}
                >
                  <CardFace card={card} wild={reading?.wild.includes(card)} />
                </button>
              ))}
            </div>
          ))}
        </div>
        <div class="row">
          <button onClick={() => field.pick([])}>Clear</button>
          <button onClick={() => (undo(), close())}>Cancel</button>
          <button
            aria-label={next && `Next: ${next.label.toLowerCase()}`}
            disabled={!next}
            onClick={() => next && onMove(next)}
          >
            Next
          </button>
          <button class="primary" onClick={close}>
            Done
          </button>
        </div>
      </div>
    </dialog>
  );
}

function hint({ text, reading }: CardField, held: number, room: number): string {
  if (text.trim() && !held) return "A pick replaces what is typed.";
  if (reading?.problem && held < room) return "A pick keeps the good cards.";
  return held && held >= room ? "Full. Pick a card to put it back." : `${held} picked`;
}

function count(card: Card, cards: Card[]): number {
  return cards.filter((other) => other === card).length;
}

/** One row for each suit, from the ace down, and then any joker. */
function rowsOf(deck: Card[]): Card[][] {
  const cards = [...new Set(deck)].reverse();
  const suited = Object.keys(SUITS).map((suit) => cards.filter((card) => card.slice(1) === suit));
  return [...suited, cards.filter((card) => !(card.slice(1) in SUITS))].filter((row) => row.length);
}

/** Up and down go by where the cards lie, since a suit takes two lines on a narrow screen. */
function moveFocus(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = arrow;
  const from = event.target as HTMLButtonElement;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  if (across) return buttons[buttons.indexOf(from) + across]?.focus();
  const distance = (to: HTMLElement) =>
    Math.abs(to.offsetLeft - from.offsetLeft) + 100 * Math.abs(to.offsetTop - from.offsetTop);
  const beyond = buttons.filter((to) => down * (to.offsetTop - from.offsetTop) > 0);
  beyond.sort((one, other) => distance(one) - distance(other))[0]?.focus();
}
