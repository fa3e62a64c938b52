/** One player's card in the result, and what goes on it. */
import type { ComponentChildren } from "preact";
import type { Card, Likelihood, MadeHand } from "../engine/protocol.ts";
import { CardFace } from "../ui/CardFace.tsx";
import "./Seat.css";

export function Seat({ seat, badge, children }: { seat: number; badge?: string | null; children: ComponentChildren }) {
  return (
    <li class={badge ? "seat seat-leads" : "seat"}>
      <h4>
        Player {seat + 1} {badge && <span class="badge">{badge}</span>}
      </h4>
      {children}
    </li>
  );
}

interface MadeProps {
  hands: MadeHand[];
  wild: Card[];
  /** What goes before the name of a pot in which the hand has this place. */
  words: Record<NonNullable<MadeHand["place"]>, string>;
}

/** The cards that play for each pot. */
export function Made({ hands, wild, words }: MadeProps) {
  return hands.map(({ pot, description, best, place }) => (
    <figure key={pot}>
      {best.length > 0 && (
        <div>
          {best.map((card, at) => (
            <CardFace key={at} card={card} wild={wild.includes(card)} />
          ))}
        </div>
      )}
      <figcaption>
        {pot && best.length > 0 && (
          <b class={place ? "seat-pot" : undefined}>{place ? `${words[place]} ${pot.toLowerCase()}` : pot}: </b>
        )}
        {description}
      </figcaption>
    </figure>
  ));
}

export function Likelihoods({ title, rows }: { title: string; rows: Likelihood[] }) {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ label, figure, chance }) => (
          <tr key={label} style={{ "--chance": `${100 * chance}%` }}>
            <th scope="row">{label}</th>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
