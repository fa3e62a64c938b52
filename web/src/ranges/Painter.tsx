import { useRef, useState } from "preact/hooks";
import type { HandClass, Rules } from "../engine/protocol.ts";
import { setup } from "../engine/setup.ts";
import { type Asked, useAnswer } from "../engine/useAnswer.ts";
import { changePlayer } from "../state/store.ts";
import { Brush, brush, inBrushSuits } from "./Brush.tsx";
import { Combos } from "./Combos.tsx";
import { draft, forgetDraft, paint, write } from "./draft.ts";
import { Grid, type Position, type Stroke } from "./Grid.tsx";
import { Slider } from "./Slider.tsx";
import "./Painter.css";

interface PainterProps {
  rules: Rules;
  seat: number;
  text: string;
  reading: Asked<"readRange">;
}

const HOW_TO_PAINT = matchMedia("(pointer: coarse)").matches
  ? "Tap, or drag sideways, to paint"
  : "Drag to paint, again to erase";

/** The grid and its tools, for games of two hole cards. */
export function Painter({ rules, seat, text, reading }: PainterProps) {
  const [focus, setFocus] = useState<Position>([0, 1]);
  const [selecting, setSelecting] = useState(false);
  const [top, setTop] = useState<number | null>(null);
  const drags = useRef(0);
  const dealt = useAnswer({ ask: "readRange", rules, text: "random" }).latest?.weights;

  const painted = draft.value?.seat === seat ? draft.value.weights : undefined;
  const current = painted ?? (text.trim() ? reading.answer?.weights : {});
  const shown = current ?? reading.latest?.weights ?? {};
  const chart = dealt ? (setup.value?.chart ?? null) : null;
  const focused = chart?.[focus[0]]?.[focus[1]];
  const isDealt = (hand: HandClass) => hand.combos.some((combo) => dealt?.[combo]);
  const weight = brush.value.percent / 100;

  function startStroke(first: HandClass): Stroke {
    const newWeight = inBrushSuits(first.combos).every((combo) => shown[combo] === weight) ? 0 : weight;
    return ({ combos }) =>
      paint(seat, shown, Object.fromEntries(inBrushSuits(combos).map((combo) => [combo, newWeight])));
  }

  function toggle(combo: string) {
    paint(seat, shown, { [combo]: shown[combo] === weight ? 0 : weight });
    void write();
  }

  function replace(text: string, source?: string) {
    forgetDraft();
    changePlayer(seat, text, source);
  }

  function slide(percent: number) {
    setTop(percent);
    replace(`${percent}%`, `top ${seat} ${drags.current}`);
  }

  function grab() {
    drags.current++;
    return () => replace(text, `top ${seat} ${drags.current}`);
  }

  const share = reading.answer && asPercent(reading.answer.share);
  return (
    <div class="painter">
      <Grid
        chart={chart}
        weights={shown}
        stale={!current}
        isDealt={isDealt}
        focus={focus}
        onFocus={setFocus}
        startStroke={current && !selecting ? startStroke : undefined}
        onStrokeEnd={write}
        onStrokeCancel={forgetDraft}
      />
      <div class="painter-tools">
        <div class="painter-tool">
          <Slider
            label="Top percent"
            least={0}
            percent={text === `${top}%` ? top : (share ?? null)}
            resting={100 * (reading.latest?.share ?? 0)}
            onInput={slide}
            onGrab={grab}
          />
          <div class="painter-choices">
            <button class="chip" onClick={() => replace("100%")}>
              All
            </button>
            <button class="chip" onClick={() => replace("")}>
              Clear
            </button>
          </div>
          {chart?.flat().every(isDealt) === false && (
            <p class="note">The slider takes hold’em’s top hands, less those that this deck lacks.</p>
          )}
        </div>
        <div class="painter-tool" role="group" aria-label="Tool">
          <p class="painter-label">{selecting ? "Pick a square to see its combos" : HOW_TO_PAINT}</p>
          <div class="painter-choices">
            <button class="chip" aria-pressed={!selecting} onClick={() => setSelecting(false)}>
              Paint
            </button>
            <button class="chip" aria-pressed={selecting} onClick={() => setSelecting(true)}>
              Select
            </button>
          </div>
        </div>
        <Brush />
        {focused && isDealt(focused) && <Combos hand={focused} weights={shown} disabled={!current} onToggle={toggle} />}
      </div>
    </div>
  );
}

/** To one decimal place, as the range's size is given, but never 0 for a range that has a hand. */
function asPercent(share: number): number {
  return Number((100 * share).toFixed(1)) || Number((100 * share).toPrecision(1));
}
