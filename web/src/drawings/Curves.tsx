import { useState } from "preact/hooks";
import type { Curve, ShapeOf } from "../engine/protocol.ts";
import "./Curves.css";

const TICKS = [0, 25, 50, 75, 100];

/** Curves of equity have figures, which a pointer reads off. Any others have only a legend. */
export function Curves({ curves, across, up, levels }: ShapeOf<"Curves">) {
  const hasFigures = curves.some(({ figures }) => figures.length);
  const [percent, setPercent] = useState(50);
  const follow = ({ clientX, currentTarget }: { clientX: number; currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPercent(Math.round(100 * Math.min(Math.max((clientX - left) / width, 0), 1)));
  };
  const readings = curves.map((curve) => readAt(curve, percent / 100));
  return (
    <div class="curves">
      <ul class="curves-legend">
        {hasFigures && <li class="note">Equity at {percent}% of the way from best to worst</li>}
        {readings.map(({ label, figure }, side) => (
          <li key={side} class={`curves-side-${side}`}>
            <svg viewBox="0 0 24 4" aria-hidden="true">
              <path class="curves-line" d="M0 2h24" />
            </svg>
            <span>{label}</span> {figure && <strong>{figure}</strong>}
          </li>
        ))}
      </ul>
      <div class="curves-plot" onPointerMove={follow} onPointerDown={follow}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={hasFigures ? "Equity curves" : curves.map(({ label }) => label).join(" and ")}
        >
          <path class="curves-grid" d={TICKS.map((tick) => `M0 ${tick}H100M${tick} 0V100`).join("")} />
          {hasFigures && <path class="curves-pointer" d={`M${percent} 0V100`} />}
          {levels.map(({ height, label }) => (
            <path key={label} class="curves-level" d={`M0 ${100 * (1 - height)}H100`} />
          ))}
          {curves.map((curve, side) => (
            <path key={side} class={`curves-line curves-side-${side}`} d={outline(curve)} />
          ))}
        </svg>
        <div aria-hidden="true">
          {TICKS.map((tick, place) => (
            <span key={tick} class="curves-up" style={{ bottom: `${tick}%` }}>
              {up[place]}
            </span>
          ))}
          {TICKS.map((tick, place) => (
            <span key={tick} class="curves-along" style={{ left: `${tick}%` }}>
              {across[place]}
            </span>
          ))}
          {levels.map(({ height, label }) => (
            <span key={label} class="curves-level-name" style={{ bottom: `${100 * height}%` }}>
              {label}
            </span>
          ))}
          {hasFigures &&
            readings.map(({ height }, side) => (
              <i key={side} class={`curves-side-${side}`} style={{ left: `${percent}%`, bottom: `${100 * height}%` }} />
            ))}
        </div>
        {hasFigures && (
          <input
            type="range"
            class="visually-hidden"
            aria-label="Place in each range"
            aria-valuetext={`${percent}%: ${readings.map(({ label, figure }) => `${label} ${figure}`).join("; ")}`}
            value={percent}
            onInput={({ currentTarget }) => setPercent(currentTarget.valueAsNumber)}
          />
        )}
      </div>
    </div>
  );
}

function readAt({ label, steps, figures }: Curve, place: number) {
  // If rounding left the last step's end short of 1, this may be -1, which `at` takes as the last step.
  const step = steps.findIndex(([end]) => end >= place);
  return { label, height: steps.at(step)?.[1] ?? 0, figure: figures.at(step) };
}

function outline({ steps }: Curve): string {
  const at = (share: number) => (100 * share).toFixed(2);
  return steps.map(([end, height], step) => `${step ? "V" : "M0 "}${at(1 - height)}H${at(end)}`).join("");
}
