import { useAnswer } from "../engine/useAnswer.ts";
import { spot } from "../state/store.ts";

export function Calculator() {
  const { answer } = useAnswer({ ask: "equity", table: spot.value.table });
  return <p id="probe">{answer?.players.map((player) => player.figure).join(" ")}</p>;
}
