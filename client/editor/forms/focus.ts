import type { Path } from "../../../shared/editor/values.ts";
import { nearest } from "./drawn.ts";

const CONTROL = "input, textarea, select, [contenteditable='true']";
/** A script's editor is loaded when it is first drawn. */
const PATIENCE_MS = 1500;

/** Gives the focus to a field, once what is being changed has been drawn. */
export function focusAt(definition: string, path: Path): void {
  const until = Date.now() + PATIENCE_MS;
  const attempt = (): void => {
    const place = nearest(definition, path);
    const element = place?.element.current;
    const control =
      place?.rank === "card" ? undefined : element?.querySelector<HTMLElement>(CONTROL);
    const target =
      control ??
      element?.querySelector<HTMLElement>(".form-add, .form-fold") ??
      element?.querySelector("button");
    if (!target && Date.now() < until) return void requestAnimationFrame(attempt);
    element?.scrollIntoView({ block: "nearest" });
    target?.focus();
  };
  setTimeout(attempt);
}

/** Before a part of the form goes, hands the focus to the button that would add it again. */
export function focusAdder(holder: HTMLElement | null): void {
  const adders = holder?.querySelectorAll<HTMLElement>(".form-add") ?? [];
  const target = [...adders].at(-1) ?? holder;
  target?.focus({ preventScroll: true });
}
