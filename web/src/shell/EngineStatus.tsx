import { engineState, restart } from "../engine/engine.ts";
import "./EngineStatus.css";

/** The engine's progress as it loads, or why it did not. */
export function EngineStatus() {
  const state = engineState.value;
  if (state.kind === "ready") return null;
  if (state.kind === "failed") {
    return (
      <div class="app-notice app-alert" role="alert">
        <p>The engine did not load: {state.cause}</p>
        <button class="primary" onClick={restart}>
          Try again
        </button>
      </div>
    );
  }
  const done = Math.min(100, Math.round(100 * state.done));
  return (
    <div class="engine-status">
      <p>{done < 100 ? `Loading the engine: ${done}%` : "Starting the engine…"}</p>
      <div class="working" role="progressbar" aria-label="Loading the engine" aria-valuenow={done}>
        <div style={{ width: `${done}%` }} />
      </div>
    </div>
  );
}
