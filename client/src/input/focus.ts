export const COMMAND_INPUT_ID = "command";

/** On a touch screen this would raise the keyboard over the game, so there it does nothing. */
export function focusCommandInput(): void {
  if (matchMedia("(pointer: coarse)").matches) return;
  document.getElementById(COMMAND_INPUT_ID)?.focus();
}
