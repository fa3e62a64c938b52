import type { HandClass, Weights } from "../engine/protocol.ts";
import { CardFace } from "../ui/CardFace.tsx";

interface CombosProps {
  hand: HandClass;
  weights: Weights;
  disabled: boolean;
  onToggle(combo: string): void;
}

/** One square of the grid, suit by suit. */
export function Combos({ hand, weights, disabled, onToggle }: CombosProps) {
  return (
    <div class="painter-tool" role="group" aria-label={`Combos of ${hand.name}`}>
      <p class="painter-label">Combos of {hand.name}</p>
      <div class="painter-combos">
        {hand.combos.toReversed().map((combo) => {
          const weight = weights[combo] ?? 0;
          const figure = `${Number((100 * weight).toPrecision(3))}%`;
          return (
            <button
              key={combo}
              aria-label={`${combo} ${figure}`}
              aria-pressed={weight > 0}
              disabled={disabled}
              onClick={() => onToggle(combo)}
            >
              <span aria-hidden="true">
                {[combo.slice(0, 2), combo.slice(2)].map((card) => (
                  <CardFace key={card} card={card.toUpperCase()} size="small" />
                ))}
              </span>
              {figure}
            </button>
          );
        })}
      </div>
    </div>
  );
}
