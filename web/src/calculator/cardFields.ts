/** The fields that hold cards, each with its text, what the library made of it, and a way to change it. */
import { useRef } from "preact/hooks";
import type { Card, Field, TableReading } from "../engine/protocol.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { changePlayer, changeTable, spot } from "../state/store.ts";

export interface CardField {
  label: string;
  text: string;
  /** What the library read the current text as. */
  reading?: Field;
  /** The last reading that came, which may be out of date. It keeps the layout from jumping. */
  latest?: Field;
  /** The cards that the text names, or undefined until that is known. */
  cards(): Card[] | undefined;
  type(text: string): void;
  pick(cards: Card[]): void;
}

export interface CardFields {
  players: CardField[];
  board: CardField;
  boards: CardField[];
  dead: CardField;
}

export function useCardFields({ answer, latest }: Asked<"table">): CardFields {
  // The reading lags behind fast picks, so each field remembers the cards of the last text that was read or picked.
  const known = useRef(new Map<string, { text: string; cards: Card[] }>()).current;
  const table = () => spot.peek().table;

  function field(
    label: string,
    text: () => string | undefined,
    find: (reading: TableReading) => Field | undefined,
    write: (text: string, source?: string) => void,
  ): CardField {
    const reading = answer && find(answer);
    if (reading) known.set(label, { text: text() ?? "", cards: reading.cards });
    return {
      label,
      text: text() ?? "",
      reading,
      latest: latest && find(latest),
      cards: () => (!text() ? [] : known.get(label)?.text === text() ? known.get(label)?.cards : undefined),
      type: (typed) => write(typed, label),
      pick(cards) {
        const picked = cards.map((card) => card.charAt(0) + card.slice(1).toLowerCase()).join(" ");
        known.set(label, { text: picked, cards });
        write(picked);
      },
    };
  }

  const single = (label: string, name: "board" | "dead") =>
    field(
      label,
      () => table()[name],
      (read) => read[name],
      (text, source) => changeTable({ [name]: text }, source),
    );
  const player = (seat: number) =>
    field(
      `Player ${seat + 1}`,
      () => table().players[seat],
      (read) => read.players[seat],
      (text, source) => changePlayer(seat, text, source),
    );
  const board = (at: number) =>
    field(
      `Board ${at + 1}`,
      () => table().boards[at],
      (read) => read.boards[at],
      (text, source) => changeTable({ boards: table().boards.with(at, text) }, source),
    );
  return {
    players: table().players.map((_, seat) => player(seat)),
    board: single("Board", "board"),
    boards: table().boards.map((_, at) => board(at)),
    dead: single("Dead cards", "dead"),
  };
}
