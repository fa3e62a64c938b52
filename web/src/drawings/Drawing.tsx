import type { Drawing as Parts } from "../engine/protocol.ts";

/** A picture from the library, laid out for the screen, with buttons to download it as `name`. */
export function Drawing({ drawing, name }: { drawing: Parts; name: string }) {
  return <Downloads svg={drawing.svg} name={name} />;
}

export function Downloads({ name }: { svg: string; name: string }) {
  return <p>{name}</p>;
}
