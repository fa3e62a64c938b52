import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../engine/protocol.ts";
import { FieldNotes } from "../ui/FieldNotes.tsx";
import { accept, type Completion } from "./complete.ts";
import "./WordBox.css";

interface WordBoxProps {
  label: string;
  value: string;
  placeholder: string;
  problem?: string;
  warnings?: string[];
  /** What can follow the text that is before the caret. */
  complete(before: string): Completion;
  onInput(text: string): void;
}

/** The text and the caret's place that the list is for, and the offer that the arrow keys have reached. */
interface Opening {
  text: string;
  caret: number;
  active: number;
}

/** A labelled box that offers words as the user types. The list lies over what is below it, so nothing moves. */
export function WordBox({ label, value, placeholder, problem, warnings, complete, onInput }: WordBoxProps) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [opened, setOpen] = useState<Opening | null>(null);
  const open = opened?.text === value ? opened : null; // A change from elsewhere, such as Back, closes the list.
  const { start, offers } = open ? complete(value.slice(0, open.caret)) : { start: 0, offers: [] };
  const active = open && offers[open.active];
  const activeId = active ? `${id}-${open.active}` : undefined;
  useLayoutEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const openAtCaret = (active = -1) =>
    setOpen(box.current && { text: box.current.value, caret: box.current.selectionStart ?? 0, active });
  const choose = (offer: Offer) => {
    if (!open || !box.current) return;
    const [text, caret] = accept(value, open.caret, start, offer);
    box.current.value = text;
    box.current.setSelectionRange(caret, caret);
    onInput(text);
    setOpen(text[caret - 1] === " " ? { text, caret, active: -1 } : null);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    if (event.isComposing) return;
    if (key === "ArrowDown" || key === "ArrowUp") {
      event.preventDefault();
      if (!open || !offers.length) return openAtCaret(0);
      const to = key === "ArrowDown" ? open.active + 1 : Math.max(open.active, 0) - 1;
      setOpen({ ...open, active: (to + offers.length) % offers.length });
    } else if (active && (key === "Enter" || (key === "Tab" && !event.shiftKey))) {
      event.preventDefault();
      choose(active);
    } else if (["Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) {
      setOpen(null);
    }
  };

  return (
    <div class="field word-box">
      <label for={id}>{label}</label>
      <input
        ref={box}
        id={id}
        type="text"
        role="combobox"
        value={value}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        aria-autocomplete="list"
        aria-expanded={offers.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={activeId}
        aria-invalid={!!problem && !offers.length}
        aria-describedby={`${id}-notes`}
        onInput={({ currentTarget }) => {
          onInput(currentTarget.value);
          openAtCaret();
        }}
        onClick={() => openAtCaret()}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(null)}
      />
      <div class="word-box-below">
        {/* A press on the list leaves the focus in the box, and a phone's keyboard open. */}
        <ul
          id={`${id}-list`}
          role="listbox"
          aria-label="Words"
          tabIndex={-1}
          hidden={!offers.length}
          onMouseDown={(event) => event.preventDefault()}
        >
          {offers.map((offer, place) => (
            <li
              key={offer.text}
              id={`${id}-${place}`}
              role="option"
              aria-selected={offer === active}
              onClick={() => choose(offer)}
            >
              <b>{offer.text}</b> <span class="note">{offer.meaning}</span>
            </li>
          ))}
        </ul>
        {/* While words are on offer the text is only unfinished, and not yet wrong. */}
        <FieldNotes id={`${id}-notes`} problem={offers.length ? null : problem} warnings={warnings} />
      </div>
    </div>
  );
}
