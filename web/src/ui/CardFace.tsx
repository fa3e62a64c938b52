import type { Card } from "../engine/protocol.ts";

export interface CardFaceProps {
  card: Card;
  size?: "small" | "large";
  /** It does not play. */
  faint?: boolean;
  wild?: boolean;
}

export function CardFace({ card }: CardFaceProps) {
  return <span>{card}</span>;
}
