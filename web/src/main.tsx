import { effect } from "@preact/signals";
import { render } from "preact";
import "./ui/theme.css";
import { App } from "./App.tsx";
import { engineState } from "./engine/engine.ts";

const root = document.getElementById("app");
if (root) render(<App />, root);

// Only after the engine, so that the browser has the big files already and does not fetch them twice.
effect(() => {
  if (engineState.value.kind !== "ready" || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("./service-worker.js").catch(console.warn);
});
