import type { Path } from "../../../shared/editor/values.ts";
import { nearest } from "./field-registry.ts";

const CONTROL = "input, textarea, select, [contenteditable='true']";
/** The likeliest first. A script's editor that is still loading has a `tabindex`, and takes the focus from that. */
const OTHERWISE = [".form-fold, .form-add", "[tabindex]", "button"];

/** Gives the focus to a field, once what is being changed has been drawn. */
export function focusAt(definition: string, path: Path): void {
  const held = document.activeElement;
  setTimeout(() => {
    // On a slow machine, the builder may be typing in another by now.
    if (document.activeElement !== held && document.activeElement?.matches(CONTROL)) return;
    const place = nearest(definition, path);
    const element = place?.element.current;
    const selectors = place?.rank === "card" ? OTHERWISE : [CONTROL, ...OTHERWISE];
    const found = selectors.map((selector) => element?.querySelector<HTMLElement>(selector));
    element?.scrollIntoView({ block: "nearest" });
    found.find(Boolean)?.focus();
  });
}

/** Before a part of the form goes, hands the focus to the button that would add it again. */
export function focusAdder(holder: HTMLElement | null): void {
  const adders = holder?.querySelectorAll<HTMLElement>(".form-add") ?? [];
  const target = [...adders].at(-1) ?? holder;
  target?.focus({ preventScroll: true });
}
