import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Takes the focus, if a render removes the element inside it that had it. */
export function useKeptFocus(holder: RefObject<HTMLElement | null>): void {
  const hadFocus = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) holder.current?.focus();
  });
}
