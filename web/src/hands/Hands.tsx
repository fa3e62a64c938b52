import { useEffect, useRef } from "preact/hooks";
import type { Loaded } from "../engine/protocol.ts";
import { AddHands } from "./AddHands.tsx";
import { isDragging } from "./drop.ts";
import { HandList } from "./HandList.tsx";
import { Luck } from "./Luck.tsx";
import { Replay } from "./Replay.tsx";
import { Reasons, Status } from "./Status.tsx";
import {
  adding,
  firstRow,
  handsEngine,
  loaded,
  opened,
  outcome,
  part,
  player,
  removeHands,
  restoreHands,
} from "./state.ts";
import { counted, digits } from "./words.ts";
import "./Hands.css";

const PARTS = { list: "List", luck: "Luck" } as const;

/** The user's own hand histories. */
export function Hands() {
  const held = loaded.value;
  const removed = outcome.value?.removed;
  useEffect(() => handsEngine.start(), []);
  return (
    <div class={isDragging.value ? "stack hands hands-dragging" : "stack hands"}>
      {(held || removed) && (
        <div class="hands-bar">
          {held && <h2>{counted(held.hands, held.isExample ? "made-up hand" : "hand")}</h2>}
          {removed && <p role="status">Removed {counted(removed, "hand")}.</p>}
          <button type="button" data-once disabled={!!adding.value} onClick={held ? removeHands : restoreHands}>
            {held ? "Remove all" : "Undo"}
          </button>
        </div>
      )}
      {held ? (
        <details class="hands-more" key={`${held.hands} ${held.isExample}`}>
          <summary>{held.isExample ? "Use your own hands" : "Add more hands"}</summary>
          <AddHands />
        </details>
      ) : (
        <AddHands offersExample />
      )}
      <Status />
      {held && <Collection held={held} key={held} />}
    </div>
  );
}

function Collection({ held }: { held: Loaded }) {
  const place = opened.value;
  const lastOpened = useRef(place);
  lastOpened.current = place ?? lastOpened.current;
  return (
    <>
      <Reasons unread={held.unread} />
      {place === null ? (
        <>
          <div class="hands-bar">
            <div class="row" role="group" aria-label="Show">
              {(["list", "luck"] as const).map((name) => (
                <button
                  key={name}
                  type="button"
                  class="chip"
                  aria-pressed={part.value === name}
                  onClick={() => {
                    part.value = name;
                    lastOpened.current = null;
                  }}
                >
                  {PARTS[name]}
                </button>
              ))}
            </div>
            <Whose held={held} />
          </div>
          {part.value === "list" ? (
            <HandList count={held.hands} backFrom={lastOpened} />
          ) : (
            <Luck backFrom={lastOpened} />
          )}
        </>
      ) : (
        <Replay place={place} key={place} />
      )}
    </>
  );
}

function Whose({ held: { heroes, players, morePlayers } }: { held: Loaded }) {
  const chosen = player.value;
  return (
    <label class="field hands-whose">
      Whose cards and luck
      <select
        value={chosen === null ? "" : `=${chosen}`}
        onChange={({ currentTarget: { value } }) => {
          player.value = value ? value.slice(1) : null;
          firstRow.value = 0;
        }}
      >
        {heroes.length > 0 && (
          <option value="">{heroes.length > 1 ? "Each hand's hero" : `${heroes[0]} (the hero)`}</option>
        )}
        {chosen !== null && !players.some(({ name }) => name === chosen) && (
          <option value={`=${chosen}`}>{chosen}</option>
        )}
        {players.map(({ name, hands }) => (
          <option key={name} value={`=${name}`}>
            {name} ({counted(hands, "hand")})
          </option>
        ))}
        {morePlayers > 0 && <option disabled>and {digits(morePlayers)} who played no more</option>}
      </select>
    </label>
  );
}
