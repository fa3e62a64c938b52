import type { Asked } from "../engine/useAnswer.ts";
import { Hands } from "../hands/Hands.tsx";
import type { View } from "../state/spot.ts";
import { Compare } from "./Compare.tsx";
import { Flops } from "./Flops.tsx";
import { Hits } from "./Hits.tsx";
import { Holds } from "./Holds.tsx";
import { NextCard } from "./NextCard.tsx";
import { ABOUT } from "./views.ts";
import "./Study.css";

const VIEWS = { hits: Hits, compare: Compare, next: NextCard, flops: Flops, holds: Holds };

export function Study({ view, reading }: { view: Exclude<View, "equity" | "range">; reading: Asked<"table"> }) {
  if (view === "hands") return <Hands />;
  if (view === "ask") return null;
  const Shown = VIEWS[view];
  return (
    <div class="study stack">
      <p class="study-about">{ABOUT[view]}</p>
      <Shown reading={reading} />
    </div>
  );
}
