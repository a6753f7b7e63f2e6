import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the focus on the link with the same command while a pane is drawn anew. If that link is
 * gone, the focus goes to the pane's body, and never to a link that does something else.
 */
export function useKeptFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && ref.current?.contains(focused) === true;
  const command = hadFocus ? focused.dataset.command : undefined;

  useLayoutEffect(() => {
    const pane = ref.current;
    if (!pane || !hadFocus) return;
    if (document.activeElement === focused && focused.dataset.command === command) return;
    const links = [...pane.querySelectorAll<HTMLElement>("[data-command]")];
    const same = links.find((link) => link.dataset.command === command);
    (same ?? pane.querySelector<HTMLElement>(".pane-body"))?.focus({ preventScroll: true });
  });
  return ref;
}
