/**
 * Calls back when the control in use is taken off the page or hidden, and nothing else has taken
 * the focus. A browser would leave a keyboard or a screen reader nowhere.
 */
export function onLostFocus(rescue: () => void): void {
  let inUse: Element | null = null;
  const lose = (): void => {
    const focused = document.activeElement;
    if (focused !== document.body && focused !== inUse) return;
    use(null);
    rescue();
  };
  const sizes = new ResizeObserver(() => {
    if (inUse?.getClientRects().length === 0) lose();
  });
  const use = (control: Element | null): void => {
    inUse = control;
    sizes.disconnect();
    // Within an observer's callback, a new observation would be reported as a loop.
    requestAnimationFrame(() => control && control === inUse && sizes.observe(control));
  };
  new MutationObserver((changes) => {
    const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
    if (document.activeElement !== inUse && removed.some((node) => node.contains(inUse))) lose();
  }).observe(document.body, { childList: true, subtree: true });

  addEventListener("focusin", () => use(document.activeElement));
  // A tap, or a screen reader's press, need not focus what it presses.
  const press = ({ target }: Event): void => {
    if (document.activeElement === document.body && target instanceof Element)
      use(target.closest("button, [role=button]"));
  };
  addEventListener("click", press, { capture: true });
}
