import { Ask } from "./Ask.tsx";
import { Compare } from "./Compare.tsx";
import { Flops } from "./Flops.tsx";
import { Hits } from "./Hits.tsx";
import { Holds } from "./Holds.tsx";
import { NextCard } from "./NextCard.tsx";
import { Notice } from "./Notice.tsx";
import { VideoPoker } from "./VideoPoker.tsx";
import { ABOUT, type StudyView, suits, type ViewProps } from "./views.ts";
import "./Study.css";

const VIEWS = { hits: Hits, compare: Compare, next: NextCard, flops: Flops, holds: Holds, ask: Ask };

export function Study({ view, reading }: ViewProps & { view: StudyView }) {
  const View = VIEWS[view];
  const isShown = suits(view, reading);
  // A pay table brings its own rules, so video poker suits any game.
  if (view === "holds" && !isShown)
    return (
      <div class="study stack">
        <VideoPoker reading={reading} />
      </div>
    );
  return (
    <div class="study stack">
      <p class="study-about">{ABOUT[view]}</p>
      {isShown ? <View reading={reading} /> : <Notice example={view}>This view does not suit these rules.</Notice>}
    </div>
  );
}
