const TEXT_FIELD =
  "textarea, input:not([type=checkbox], [type=radio], [type=range]), [contenteditable]";

/** The key that shortcuts are pressed with. */
export const CONTROL = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the key belongs to a text that is being written. */
export function isTyping(event: KeyboardEvent): boolean {
  return isWithin(event, TEXT_FIELD);
}
