import { effect } from "@preact/signals";
import { render } from "preact";
import "./ui/theme.css";
import { App } from "./App.tsx";
import { engineState } from "./engine/engine.ts";
import { takeDrops } from "./hands/drop.ts";
import { guardDoubleClicks } from "./ui/doubleClick.ts";
import { keepFocus } from "./ui/focus.ts";

const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  keepFocus(root);
  guardDoubleClicks();
  takeDrops();
}

// The service worker waits for the engine to load, so that the browser does not fetch the big files twice.
effect(() => {
  if (engineState.value.kind !== "ready" || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("./service-worker.js").catch(console.warn);
});
