import type { Card } from "../engine/protocol.ts";
import "./CardFace.css";

export interface CardFaceProps {
  card: Card;
  size?: "small" | "large";
  /** For a card that does not play. */
  faint?: boolean;
  wild?: boolean;
}

/** Each shape fills a square of 20, about its centre. */
export const SUITS: Record<string, { name: string; shape: string }> = {
  S: {
    name: "spades",
    shape:
      "M0-10C3-5 9.5-2 9.5 3A4.4 4.4 0 0 1 1.1 4.8Q1.4 8 3.8 10H-3.8Q-1.4 8-1.1 4.8" +
      "A4.4 4.4 0 0 1-9.5 3C-9.5-2-3-5 0-10Z",
  },
  H: { name: "hearts", shape: "M0 10C-3 5-9.8 1-9.8-4.2A5 5 0 0 1 0-5.4A5 5 0 0 1 9.8-4.2C9.8 1 3 5 0 10Z" },
  D: { name: "diamonds", shape: "M0-10.5Q3.6-4.6 8.4 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.5Z" },
  C: {
    name: "clubs",
    shape:
      "M-3.4-2.2A4.6 4.6 0 1 1 3.4-2.2A4.6 4.6 0 1 1 1.1 4Q1.3 8 3.8 10H-3.8" + "Q-1.3 8-1.1 4A4.6 4.6 0 1 1-3.4-2.2Z",
  },
};

const RANKS: Record<string, string> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  T: "ten",
  9: "nine",
  8: "eight",
  7: "seven",
  6: "six",
  5: "five",
  4: "four",
  3: "three",
  2: "two",
};

/** The crown or cap of each court card, which is drawn above its large pip. */
const HATS: Record<string, string> = {
  K: "M-8 0-9-9-4.5-5 0-11 4.5-5 9-9 8 0Z",
  Q: "M-7 0-9-7-5-4-3.5-9 0-5 3.5-9 5-4 9-7 7 0Z",
  J: "M-7.5 0V-8H-4.5V-5H-1.5V-8H1.5V-5H4.5V-8H7.5V0Z",
};

const SPARKLE = "M0-5.5 1.5-1.5 5.5 0 1.5 1.5 0 5.5-1.5 1.5-5.5 0-1.5-1.5Z";
const JESTER = "M-10 6Q-10-4-15-1Q-12-11-4-3Q-4-11 0-14Q4-11 4-3Q12-11 15-1Q10-4 10 6ZM-10 8H10V11H-10Z";

/** Such as "ace of hearts". */
export function cardName(card: Card): string {
  const suit = SUITS[card.slice(1)];
  return suit ? `${RANKS[card.charAt(0)]} of ${suit.name}` : "joker";
}

export function CardFace({ card, size, faint, wild }: CardFaceProps) {
  const [rank, suit] = [card.charAt(0), SUITS[card.slice(1)]];
  const classes = [
    "card",
    `card-${suit?.name ?? "joker"}`,
    size && `card-${size}`,
    faint && "card-faint",
    wild && "card-wild",
  ];
  const name = [cardName(card), wild && "wild", faint && "does not play"];
  return (
    <svg
      class={classes.filter(Boolean).join(" ")}
      viewBox="0 0 40 56"
      role="img"
      aria-label={name.filter(Boolean).join(", ")}
    >
      <rect class="card-paper" x="0.5" y="0.5" width="39" height="55" rx="4.5" />
      {suit ? <Suited rank={rank} shape={suit.shape} plain={size === "small"} /> : <Joker />}
      {wild && <path class="card-gold" transform="translate(32 8.5)" d={SPARKLE} />}
    </svg>
  );
}

/** A small card has room for only its rank and one pip. */
function Suited({ rank, shape, plain }: { rank: string; shape: string; plain: boolean }) {
  const index = rank === "T" ? "10" : rank;
  if (plain) {
    return (
      <>
        <text x="20" y="26" font-size="27" text-anchor="middle">
          {index}
        </text>
        <path d={shape} transform="translate(20 41) scale(1.05)" />
      </>
    );
  }
  const hat = HATS[rank];
  return (
    <>
      <text x={rank === "T" ? 2.5 : 4} y="19" font-size="19">
        {index}
      </text>
      <path d={shape} transform="translate(9 28) scale(0.42)" />
      {hat && <path class="card-gold" d={hat} transform="translate(26 31.5) scale(0.95)" />}
      <path d={shape} transform={hat ? "translate(26 42.5) scale(0.95)" : "translate(25.5 41) scale(1.1)"} />
    </>
  );
}

function Joker() {
  return (
    <>
      <path d={JESTER} transform="translate(20 26)" />
      {[
        [5.5, 26],
        [20, 11],
        [34.5, 26],
      ].map(([x, y]) => (
        <circle key={x} class="card-gold" cx={x} cy={y} r="2.2" />
      ))}
      <text x="20" y="49" font-size="9.5" text-anchor="middle" textLength="31">
        JOKER
      </text>
    </>
  );
}
