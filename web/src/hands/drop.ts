import { signal } from "@preact/signals";
import { change } from "../state/store.ts";
import { dropped } from "./files.ts";
import { addFiles, refuse } from "./state.ts";

export const isDragging = signal(false);

/** Takes files that are dropped anywhere, on any tab, since the browser would leave the page to show one that missed. */
export function takeDrops(): void {
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = event.type === "dragover";
    if (event.type !== "drop") return;
    change({ view: "hands" });
    dropped(event.dataTransfer).then(addFiles, () => refuse("That folder could not be opened. Try a zip of it."));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
}
