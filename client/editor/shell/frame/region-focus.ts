import { onLostFocus } from "../../../src/browser/lost-focus.ts";
import { type Layout, REGIONS, type Region } from "./layout.ts";

function elementOf(region: Region): HTMLElement | null {
  return document.querySelector(`[data-region="${region}"]`);
}

/** The element that a `data-keeps-focus` selects inside its own. With no selector, it takes the focus itself. */
function heirOf(keeper: HTMLElement): HTMLElement | null {
  const selector = keeper.dataset.keepsFocus;
  return selector ? keeper.querySelector(selector) : keeper;
}

function keepersAround(element: HTMLElement): HTMLElement[] {
  const keeper = element.parentElement?.closest<HTMLElement>("[data-keeps-focus]");
  return keeper ? [keeper, ...keepersAround(keeper)] : [];
}

export function goToRegion(layout: Layout, region: Region): void {
  const isShown = layout.shows(region);
  layout.reveal(region);
  const focus = (): void => {
    const element = elementOf(region);
    // The map's keys are to work at once.
    (element?.querySelector<HTMLElement>("[role=application]") ?? element)?.focus();
  };
  if (isShown) focus();
  else requestAnimationFrame(focus);
}

/** F6 goes to the next region, and with Shift to the one before. */
export function pressRegionKey(event: KeyboardEvent, layout: Layout): void {
  if (event.key !== "F6" || document.querySelector(":modal")) return;
  event.preventDefault();
  const regions = REGIONS.filter((region) => layout.isNarrow.value || layout.shows(region));
  const at = regions.findIndex((region) => elementOf(region)?.contains(document.activeElement));
  const next = regions.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % regions.length);
  if (next) goToRegion(layout, next);
}

/**
 * When the control in use is moved, it gets the focus back. When it is taken off the page, the focus
 * goes to the nearest `data-keeps-focus` around it that is still there, or else to its dialog or region.
 */
export function catchLostFocus(): void {
  let trail: HTMLElement[] = [];
  let last: HTMLElement | null = null;
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    trail = [target, ...keepersAround(target)];
    last = target.closest("[data-region]") ?? last;
  });
  onLostFocus(() => {
    const dialog = [...document.querySelectorAll<HTMLElement>(":modal")].at(-1);
    for (const heir of [
      ...trail.map(heirOf),
      dialog,
      last ?? elementOf("Inspector"),
      ...REGIONS.map(elementOf),
    ]) {
      // What is gone, hidden or behind a dialog does not take it.
      heir?.focus({ preventScroll: true });
      if (heir === document.activeElement) return;
    }
  });
}
