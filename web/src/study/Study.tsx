import type { Asked } from "../engine/useAnswer.ts";
import type { View } from "../state/spot.ts";

export function Study({ view }: { view: Exclude<View, "equity" | "range">; reading: Asked<"table"> }) {
  return <p>{view}</p>;
}
