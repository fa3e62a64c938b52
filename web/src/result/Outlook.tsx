import type { BoardOutlook, Card, PlayerEquity } from "../engine/protocol.ts";
import { Likelihoods, Made, Seat } from "./Seat.tsx";

/** Who is ahead on one board and with what, and how each hand can end. */
export function Outlook({ title, board, wild }: { title: string; board: BoardOutlook; wild: Card[] }) {
  return (
    <section class="seats" aria-label={title}>
      <h3>{title}</h3>
      <p>{board.lead}</p>
      <ul>
        {board.players.map(({ now, made, endings }, seat) => (
          <Seat key={seat} seat={seat} badge={board.ahead.includes(seat) ? "Ahead now" : null}>
            <div>
              <Made hands={made} wild={wild} words={{ best: "Best", tied: "Tied for" }} />
              {now && <p class="note">{now}</p>}
            </div>
            {endings.map(({ pot, hands }) => (
              <Likelihoods key={pot} title={pot ? `${pot}: ends with` : "Ends with"} rows={hands} />
            ))}
          </Seat>
        ))}
      </ul>
    </section>
  );
}

/** With several pots or boards, how much of the money each player takes, and how often. */
export function Shares({ players }: { players: PlayerEquity[] }) {
  if (!players.some(({ shares }) => shares.length)) return null;
  return (
    <section class="seats" aria-label="Parts of the pot">
      <h3>Parts of the pot</h3>
      <ul>
        {players.map(({ shares }, seat) => (
          <Seat key={seat} seat={seat}>
            <Likelihoods title="Takes" rows={shares} />
          </Seat>
        ))}
      </ul>
    </section>
  );
}
