import type { Asked } from "../engine/useAnswer.ts";
import { Compare } from "./Compare.tsx";
import { Flops } from "./Flops.tsx";
import { Hits } from "./Hits.tsx";
import { Holds } from "./Holds.tsx";
import { NextCard } from "./NextCard.tsx";
import { ABOUT, type StudyView } from "./views.ts";
import "./Study.css";

const VIEWS = { hits: Hits, compare: Compare, next: NextCard, flops: Flops, holds: Holds };

export function Study({ view, reading }: { view: StudyView; reading: Asked<"table"> }) {
  const View = VIEWS[view];
  return (
    <div class="study stack">
      <p class="study-about">{ABOUT[view]}</p>
      <View reading={reading} />
    </div>
  );
}
