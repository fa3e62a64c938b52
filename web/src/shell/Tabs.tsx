import type { ComponentChildren } from "preact";
import { type View, VIEWS } from "../state/spot.ts";
import { change, spot } from "../state/store.ts";
import "./Tabs.css";

const TITLES: Record<View, string> = {
  equity: "Result",
  range: "Range",
  hits: "Board hits",
  compare: "Compare",
  next: "Next card",
  flops: "All flops",
  holds: "What to hold",
  ask: "Ask",
  hands: "Hands",
};

/** Brings the views on screen: where they are below the calculator, a change to them would go unseen. */
export function revealViews(): void {
  const tabs = document.getElementById("tabs");
  const top = tabs?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) tabs?.scrollIntoView();
}

/**
 * A tab for each of the `views` that suit the game. The view on show keeps its tab, so that nothing changes unasked.
 * Video poker needs no table, so it takes the place of What to hold in the other games.
 */
export function Tabs({ views = VIEWS, children }: { views?: readonly View[]; children: ComponentChildren }) {
  const { view } = spot.value;
  const tabs = VIEWS.filter((name) => name === view || name === "holds" || views.includes(name));
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.indexOf(spot.peek().view);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    change({ view: tabs.at(to) }, "tabs");
    document.getElementById(`tab-${tabs.at(to)}`)?.focus();
  };
  return (
    <section class="panel tabs" id="tabs" aria-label="Views">
      <div role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === view}
            aria-controls="view"
            tabIndex={name === view ? 0 : -1}
            onClick={() => change({ view: name })}
          >
            {name === "holds" && !views.includes(name) ? "Video poker" : TITLES[name]}
          </button>
        ))}
      </div>
      <div id="view" role="tabpanel" aria-labelledby={`tab-${view}`}>
        {children}
      </div>
    </section>
  );
}
