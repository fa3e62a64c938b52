import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, spot } from "../state/store.ts";
import { TextField } from "../ui/TextField.tsx";
import { Notice } from "./Notice.tsx";
import { PayTables } from "./PayTables.tsx";
import { problemIn, Result } from "./Result.tsx";
import { seatsIn } from "./seats.ts";
import type { ViewProps } from "./views.ts";

/** What to hold, in a game that has no holds. The hand has a box of its own, so the table stays as it is. */
export function VideoPoker({ reading }: ViewProps) {
  const { table, rankBy, hand } = spot.value;
  const tables = useAnswer({ ask: "payTables" }).answer;
  const isChosen = !["equity", "strength"].includes(rankBy);
  const by = isChosen ? rankBy : tables?.[0]?.name;
  // A link may have a pay table, with its hand at a seat.
  const { player } = seatsIn("holds", reading.latest);
  const isSeated = isChosen && !hand && reading.latest?.players[player]?.cards.length === 5;
  const seated = useAnswer<"holds">(isSeated ? { ask: "holds", table, player, by: rankBy } : null);
  const own = useAnswer<"videoPoker">(by && hand.trim() ? { ask: "videoPoker", hand, by } : null);
  const badHand = problemIn(own, "your hand");
  return (
    <>
      <p class="study-about">Every way to draw to a video poker hand, best first.</p>
      <div class="study-controls">
        <label class="field">
          Pay table
          <select value={by} onChange={({ currentTarget }) => change({ rankBy: currentTarget.value })}>
            <PayTables tables={tables} />
          </select>
        </label>
        <TextField
          label="Your five cards"
          value={hand}
          placeholder={isSeated ? `Those of Player ${player + 1}` : "Such as Ks Qs Js Ts Kd"}
          problem={badHand}
          onInput={(text) => change({ hand: text }, "hand")}
        />
      </div>
      {isSeated || hand.trim() ? (
        <Result<"holds" | "videoPoker"> of={isSeated ? seated : own} badField={badHand && "cards"}>
          {(drawing) => <Drawing drawing={drawing} name="holds" />}
        </Result>
      ) : (
        <Notice example="holds">Type five cards. What to hold in a draw game shows here once you choose one.</Notice>
      )}
    </>
  );
}
