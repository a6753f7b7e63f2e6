import { signal } from "@preact/signals";

/** How much of the window a keyboard leaves to the page. */
export const visibleSize = signal({ width: innerWidth, height: innerHeight });

/** Safari lays its keyboard over the page instead of shrinking it, so the page shrinks itself. */
export function followVisualViewport(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;
  const follow = (): void => {
    // A pinch also shrinks the viewport, and should magnify the page as it is.
    if (viewport.scale > 1.01) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    style.setProperty("--visible-top", `${viewport.offsetTop}px`);
    visibleSize.value = { width: viewport.width, height: viewport.height };
  };
  viewport.addEventListener("resize", follow);
  viewport.addEventListener("scroll", follow);
}
