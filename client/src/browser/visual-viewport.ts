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
  };
  viewport.addEventListener("resize", follow);
  viewport.addEventListener("scroll", follow);
}
