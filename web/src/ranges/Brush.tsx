import { signal } from "@preact/signals";
import { Slider } from "./Slider.tsx";

const SUITS = [
  { letter: "s", name: "Spades", sign: "♠" },
  { letter: "h", name: "Hearts", sign: "♥" },
  { letter: "d", name: "Diamonds", sign: "♦" },
  { letter: "c", name: "Clubs", sign: "♣" },
];
const PRESETS = [25, 50, 75, 100];

/** With no suits chosen, the brush paints every suit. */
export const brush = signal({ percent: 100, suits: [] as string[] });

/** The combos that have a card in one of the brush's suits. */
export function inBrushSuits(combos: string[]): string[] {
  const { suits } = brush.value;
  return suits.length ? combos.filter((combo) => suits.some((suit) => combo.includes(suit))) : combos;
}

export function Brush() {
  const { percent, suits } = brush.value;
  const weigh = (percent: number) => (brush.value = { percent, suits });
  const choose = (suits: string[]) => (brush.value = { percent, suits });
  return (
    <>
      <div class="painter-tool">
        <Slider label="Brush weight" least={1} percent={percent} onInput={weigh} onGrab={() => () => weigh(percent)} />
        <div class="painter-choices" role="group" aria-label="Common weights">
          {PRESETS.map((preset) => (
            <button key={preset} class="chip" aria-pressed={preset === percent} onClick={() => weigh(preset)}>
              {preset}%
            </button>
          ))}
        </div>
      </div>
      <div class="painter-tool" role="group" aria-label="Brush suits">
        <p class="painter-label">{suits.length ? "Paints combos with a card in" : "Brush suits"}</p>
        <div class="painter-choices">
          <button class="chip" aria-pressed={!suits.length} onClick={() => choose([])}>
            Any
          </button>
          {SUITS.map(({ letter, name, sign }) => {
            const chosen = suits.includes(letter);
            return (
              <button
                key={letter}
                class={`chip painter-suit painter-${letter}`}
                aria-label={name}
                aria-pressed={chosen}
                onClick={() => choose(chosen ? suits.filter((suit) => suit !== letter) : [...suits, letter])}
              >
                {`${sign}\uFE0E`}
              </button>
            );
          })}
        </div>
      </div>
    </>
  );
}
