import { onLostFocus } from "../../../src/browser/lost-focus.ts";
import { type Layout, REGIONS, type Region } from "./layout.ts";

function elementOf(region: Region): HTMLElement | null {
  return document.querySelector(`[data-region="${region}"]`);
}

function regionOf(target: EventTarget | null): Region | undefined {
  return REGIONS.find((region) => target instanceof Node && elementOf(region)?.contains(target));
}

export function goToRegion(layout: Layout, region: Region): void {
  const isShown = layout.shows(region);
  layout.reveal(region);
  const focus = (): void => elementOf(region)?.focus();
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

/** When the control in use is taken off the page, the focus goes to the dialog or the region that it was in. */
export function catchLostFocus(): void {
  let last: Region = "Inspector";
  addEventListener("focusin", ({ target }) => (last = regionOf(target) ?? last));
  onLostFocus(() => {
    const dialog = [...document.querySelectorAll<HTMLElement>(":modal")].at(-1);
    const candidates = [dialog, ...[last, ...REGIONS].map(elementOf)];
    candidates.find((element) => element?.checkVisibility())?.focus({ preventScroll: true });
  });
}
