/** After a key has added or removed a player, typing goes on in that seat's box, or else in the last one. */
export function focusPlayer(seat: number, click: MouseEvent): void {
  if (click.detail) return; // A tap would bring up the phone's keyboard.
  requestAnimationFrame(() => {
    const boxes = [...document.querySelectorAll<HTMLElement>(".player textarea")];
    (boxes[seat] ?? boxes.at(-1))?.focus();
  });
}
