import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openHand } from "./state.ts";

/** The place of the hand that the user has just come back from, until its button has taken the focus again. */
export interface BackFrom {
  current: number | null;
}

interface OpenerProps {
  place: number;
  backFrom: BackFrom;
  class: string;
  label: string;
  children: ComponentChildren;
}

/** A button that opens a hand. */
export function Opener({ place, backFrom, label, ...rest }: OpenerProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (backFrom.current !== place) return;
    backFrom.current = null;
    button.current?.focus();
  }, []);
  return <button type="button" ref={button} aria-label={label} onClick={() => openHand(place)} {...rest} />;
}
