import { Downloads, Drawing } from "../drawings/Drawing.tsx";
import { setup } from "../engine/setup.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, changePlayer, spot } from "../state/store.ts";
import { PlayerSelect } from "../ui/PlayerSelect.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Working } from "../ui/Working.tsx";
import { Painter } from "./Painter.tsx";
import { SavedRanges } from "./SavedRanges.tsx";
import "./RangeEditor.css";

export function RangeEditor() {
  const { table, player } = spot.value;
  return (
    <div class="editor stack">
      <div class="editor-player">
        <PlayerSelect label="Whose hands" seat={player} onChange={(seat) => change({ player: seat ?? 0 })} />
      </div>
      {/* The key keeps one player's last good range from showing as another's. */}
      <PlayerRange key={`${player} ${table.rules.game}`} seat={player} />
      <SavedRanges />
    </div>
  );
}

function PlayerRange({ seat }: { seat: number }) {
  const { rules, players } = spot.value.table;
  const text = players[seat] ?? "";
  const reading = useAnswer({ ask: "readRange", rules, text });
  const { answer, problem, latest } = reading;
  const game = setup.value?.games.find(({ name }) => name === rules.game);
  const hasGrid = game ? game.hole === 2 : !setup.value;
  const empty = !text.trim();

  function status() {
    if (empty) return "Empty, so this player has a random hand.";
    if (problem) return hasGrid && latest ? "The grid shows the last range that could be read." : "";
    return answer ? <b>{answer.size}</b> : "Counting…";
  }

  return (
    <>
      <div>
        <TextField
          label="Range"
          rows={2}
          value={text}
          placeholder={game && `Such as ${game.examples[0]?.text}`}
          problem={problem?.message}
          doubts={answer?.doubts}
          onInput={(typed) => changePlayer(seat, typed, `range ${seat}`)}
        />
        <Working working={reading.working} />
        <p class="editor-size" role="status">{status()}</p>
      </div>
      {hasGrid && <Painter rules={rules} seat={seat} text={text} reading={reading} />}
      <div class="editor-examples" role="group" aria-label="Examples">
        {game?.examples.map((example) => (
          <button key={example.text} class="chip" onClick={() => changePlayer(seat, example.text)}>
            <b>{example.text}</b> <span>{example.meaning}</span>
          </button>
        ))}
      </div>
      {latest && !empty && (
        <div class={answer ? undefined : "editor-stale"}>
          {hasGrid && <Downloads svg={latest.drawing.svg} name="range" />}
          {!hasGrid && <Drawing drawing={latest.drawing} name="range" />}
        </div>
      )}
    </>
  );
}
