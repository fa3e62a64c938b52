import type { BoardResult, Card } from "../engine/protocol.ts";
import { CardFace } from "../ui/CardFace.tsx";
import "./Showdown.css";

/** Who won one board, with what, and why. */
export function Showdown({ title, result, wild }: { title: string; result: BoardResult; wild: Card[] }) {
  const seats = result.hands.map((hand, seat) => ({ ...hand, seat, wins: hand.share !== "0" }));
  const ranked = result.bestFirst.flatMap((seat) => seats[seat] ?? []);
  const winnersFirst = ranked.sort((one, other) => Number(other.wins) - Number(one.wins));
  return (
    <section class="showdown" aria-label={`${title}: result`}>
      <h2>{title}</h2>
      <p>{result.reason}</p>
      <ul>
        {winnersFirst.map(({ seat, share, made, wins }) => (
          <li key={seat} class={wins ? "showdown-winner" : undefined}>
            <h3>
              Player {seat + 1} {wins && <span class="badge">{share === "1" ? "Wins" : `Wins ${share}`}</span>}
            </h3>
            {made.map(({ pot, description, best }) => (
              <figure key={pot}>
                <div>
                  {best.map((card, place) => (
                    <CardFace key={place} card={card} wild={wild.includes(card)} />
                  ))}
                </div>
                <figcaption>
                  {made.length > 1 && <b>{pot}: </b>}
                  {description}
                </figcaption>
              </figure>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
