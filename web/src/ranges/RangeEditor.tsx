import { afterCardsOut } from "../calculator/comboCount.ts";
import { gameNamed } from "../calculator/games.ts";
import { Downloads } from "../drawings/Downloads.tsx";
import { Drawing } from "../drawings/Drawing.tsx";
import type { Field, TableReading } from "../engine/protocol.ts";
import { setup } from "../engine/setup.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, changePlayer, spot } from "../state/store.ts";
import { PlayerSelect } from "../ui/PlayerSelect.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Working } from "../ui/Working.tsx";
import { Painter } from "./Painter.tsx";
import { SavedRanges } from "./SavedRanges.tsx";
import "./RangeEditor.css";

export function RangeEditor({ reading }: { reading?: TableReading }) {
  const { table, player } = spot.value;
  return (
    <div class="editor stack">
      <div class="editor-player">
        <PlayerSelect label="Whose hands" seat={player} onChange={(seat) => change({ player: seat ?? 0 })} />
      </div>
      {/* The key keeps one player's last good range from showing as another's. */}
      <PlayerRange key={`${player} ${table.rules.game}`} seat={player} field={reading?.players[player]} />
      <SavedRanges />
    </div>
  );
}

/** `field` is the text as the table reads it, beside the other cards. */
function PlayerRange({ seat, field }: { seat: number; field?: Field }) {
  const { rules, players } = spot.value.table;
  const text = players[seat] ?? "";
  const reading = useAnswer({ ask: "readRange", rules, text });
  const { answer, problem, latest } = reading;
  const game = gameNamed(rules.game);
  const hasGrid = game ? game.hole === 2 : !setup.value;
  const empty = !text.trim();
  const hidden = answer && !empty ? undefined : "placeholder";

  function status() {
    if (empty) return "Empty: a random hand.";
    if (problem) return hasGrid && latest ? "The grid is out of date." : "";
    if (!answer) return "Counting…";
    return (
      <>
        <b>{answer.size}</b>
        {Object.values(answer.weights ?? {}).some((weight) => weight < 1) && " by weight"}
        {field && afterCardsOut(field)}
      </>
    );
  }

  return (
    <>
      <div>
        <TextField
          label="Range"
          rows={2}
          value={text}
          placeholder={game && `Such as ${game.examples[0]?.text}`}
          problem={problem?.message ?? field?.problem}
          warnings={field?.warnings}
          onInput={(typed) => changePlayer(seat, typed, `range ${seat}`)}
        />
        <Working working={reading.working} />
        <div class="editor-summary">
          <p class="editor-size" role="status">
            {status()}
          </p>
          {hasGrid && (
            <div class={hidden}>
              <Downloads svg={answer?.drawing.svg ?? ""} name="range" />
            </div>
          )}
        </div>
      </div>
      {hasGrid && <Painter rules={rules} seat={seat} text={text} reading={reading} />}
      <div class="editor-examples" role="group" aria-label="Examples">
        {game?.examples.map((example) => (
          <button key={example.text} class="chip" onClick={() => changePlayer(seat, example.text)}>
            <b>{example.text}</b> <span>{example.meaning}</span>
          </button>
        ))}
      </div>
      {!hasGrid && latest && !empty && (
        <div class={hidden}>
          <Drawing drawing={latest.drawing} name="range" />
        </div>
      )}
    </>
  );
}
