import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { Progress } from "../ui/Progress.tsx";
import { Working } from "../ui/Working.tsx";
import { type BackFrom, Opener } from "./Opener.tsx";
import { handsEngine, player } from "./state.ts";

export function Luck({ backFrom }: { backFrom: BackFrom }) {
  const { answer, problem, working, progress } = useAnswer({ ask: "luck", player: player.value }, handsEngine);
  return (
    <div class="stack">
      <Working working={working} progress={progress} />
      {problem && <p class="problem">{problem.message}</p>}
      {progress !== undefined && (
        <p class="note">
          <Progress doing="Working out the all-ins" progress={progress} />
        </p>
      )}
      {answer && <Drawing drawing={answer.drawing} name="luck" />}
      {answer && answer.beats.length > 0 && (
        <div class="row">
          {answer.beats.map(({ place, id }, number) => (
            <Opener key={number} place={place} backFrom={backFrom} class="chip" label={`Open hand ${id}`}>
              Open hand {id}
            </Opener>
          ))}
        </div>
      )}
    </div>
  );
}
