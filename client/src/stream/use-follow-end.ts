import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps a scrolling element at its end as it grows, unless the player is reading back. */
export function useFollowEnd<T extends HTMLElement>(): {
  ref: RefObject<T | null>;
  following: boolean;
} {
  const ref = useRef<T>(null);
  const before = ref.current;
  const following = !before || before.scrollHeight - before.scrollTop - before.clientHeight < 24;
  useLayoutEffect(() => {
    if (following) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  });
  return { ref, following };
}
