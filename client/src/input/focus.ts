export const COMMAND_INPUT_ID = "command";

const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
export const commandInput = (): HTMLElement | null => document.getElementById(COMMAND_INPUT_ID);

/** Leaves the player ready to type. On a touch screen that would raise the keyboard, so there it does nothing. */
export function focusCommandInput(): void {
  if (!isTouchScreen()) commandInput()?.focus();
}

/** Gives the input a focus that has nowhere else to be. A touch screen's keyboard stays down until the input is tapped. */
export function rescueFocus(): void {
  const input = commandInput();
  if (input && isTouchScreen()) holdKeyboardDown(input);
  input?.focus();
}

export function lowerKeyboard(): void {
  if (isTouchScreen()) commandInput()?.blur();
}

function holdKeyboardDown(input: HTMLElement): void {
  const held = new AbortController();
  const release = (): void => {
    held.abort();
    input.removeAttribute("inputmode");
  };
  const raise = (): void => {
    release();
    // A phone chooses its keyboard as the focus arrives.
    input.blur();
    input.focus();
  };
  input.inputMode = "none";
  input.addEventListener("blur", release, { signal: held.signal });
  input.addEventListener("click", raise, { signal: held.signal });
}
