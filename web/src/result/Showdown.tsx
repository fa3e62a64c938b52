import type { BoardResult, Card } from "../engine/protocol.ts";
import { Made, Seat } from "./Seat.tsx";

/** Who won one board, with what, and why. */
export function Showdown({ title, result, wild }: { title: string; result: BoardResult; wild: Card[] }) {
  return (
    <section class="seats" aria-label={`${title}: result`}>
      <h3>{title}</h3>
      <p>{result.reason}</p>
      <ul>
        {result.hands.map(({ seat, takes, made }) => (
          <Seat key={seat} seat={seat} badge={takes}>
            <Made hands={made} wild={wild} words={{ best: "Takes the", tied: "Shares the" }} />
          </Seat>
        ))}
      </ul>
    </section>
  );
}
