import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

const NEAR_END_PIXELS = 24;

/** Keeps a scrolling element at its end as it grows or is resized, unless the player is reading back. */
export function useFollowEnd<T extends HTMLElement>(): {
  ref: RefObject<T | null>;
  following: boolean;
} {
  const ref = useRef<T>(null);
  const follower = useMemo(() => new EndFollower(), []);
  // The event for the player's latest scroll may not have come yet.
  follower.look();
  useLayoutEffect(() => follower.follow(ref.current));
  useLayoutEffect(() => () => follower.follow(null), [follower]);
  return { ref, following: follower.following };
}

class EndFollower {
  following = true;
  #element: HTMLElement | null = null;
  #shape = "";
  /** Where it was last put, and how long its content was then. */
  #placed = { scrollTop: 0, scrollHeight: 0 };
  readonly #observer = new ResizeObserver(() => this.follow(this.#element));

  /** Only a scroll with no change of shape is the player's, and says whether they are reading back. */
  readonly look = (): void => {
    const element = this.#element;
    if (!element) return;
    if (shapeOf(element) !== this.#shape) this.follow(element);
    const { scrollHeight, scrollTop, clientHeight } = element;
    this.following = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
  };

  follow(element: HTMLElement | null): void {
    if (element !== this.#element) {
      this.#observer.disconnect();
      this.#element = element;
      this.following = true;
      this.#placed = { scrollTop: 0, scrollHeight: 0 };
      element?.addEventListener("scroll", this.look);
      if (element) this.#observer.observe(element);
    }
    if (!element) return;
    this.#shape = shapeOf(element);
    if (this.#hasScrolledBack(element)) this.following = false;
    if (this.following) element.scrollTo({ top: element.scrollHeight, behavior: "instant" });
    this.#placed = { scrollTop: element.scrollTop, scrollHeight: element.scrollHeight };
  }

  /** A scroll may come in one frame with a new height, which by itself moves nothing back from the end. */
  #hasScrolledBack({ scrollTop, scrollHeight, clientHeight }: HTMLElement): boolean {
    const unmoved = Math.min(this.#placed.scrollTop, scrollHeight - clientHeight);
    return scrollHeight === this.#placed.scrollHeight && scrollTop < unmoved - NEAR_END_PIXELS;
  }
}

function shapeOf({ clientWidth, clientHeight, scrollHeight }: HTMLElement): string {
  return `${clientWidth} ${clientHeight} ${scrollHeight}`;
}
