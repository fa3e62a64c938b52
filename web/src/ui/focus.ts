/** When the control that has the focus is removed or disabled, the focus moves to what held it, and not to the top. */

export function keepFocus(root: HTMLElement): void {
  /** The element that last had the focus, and then each that it was in. */
  let path: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((each) => each instanceof HTMLElement);
  });

  new MutationObserver(() => {
    const [last, ...holders] = path;
    if (!last || isUsable(last) || ![last, document.body].includes(document.activeElement as HTMLElement)) return;
    const holder = holders.find(isUsable);
    if (holder && !holder.hasAttribute("tabindex")) {
      holder.tabIndex = -1;
      holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
    }
    holder?.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled", "inert", "hidden"] });
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.closest(":disabled, [inert], [hidden]");
}
