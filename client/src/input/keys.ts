import type { Completer } from "../commands/completion.ts";
import type { Client } from "../state/client.ts";
import { commandInput } from "./focus.ts";

const NUMPAD: Readonly<Record<string, string>> = {
  Numpad7: "northwest",
  Numpad8: "north",
  Numpad9: "northeast",
  Numpad4: "west",
  Numpad5: "look",
  Numpad6: "east",
  Numpad1: "southwest",
  Numpad2: "south",
  Numpad3: "southeast",
  NumpadSubtract: "up",
  NumpadAdd: "down",
};

/** What a key does in the input: the text to show after it, or undefined to leave it be. */
export function pressKey(
  event: KeyboardEvent,
  text: string,
  client: Client,
  completer: Completer,
): string | undefined {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const ask = client.session.ask.value;
  if (event.key === "Tab" && !event.shiftKey) {
    const vocabulary = ask ? { verbs: ask.choices ?? [], names: [] } : client.scene.vocabulary();
    return completer.next(text, vocabulary);
  }
  completer.reset();
  if (event.key === "Escape" && ask) {
    // Half a password is worth nothing, but other text is cleared first, as it is with no question.
    if (text === "" || ask.secret) client.controls.cancel();
    return "";
  }
  if (ask || !client.session.name.value) return undefined;
  const move = NUMPAD[event.code];
  if (move && text === "" && client.settings.numpad.value) {
    client.controls.step(move);
    return "";
  }
  if (event.key === "ArrowUp") return client.history.recall(text, -1);
  if (event.key === "ArrowDown") return client.history.recall(text, 1);
  if (event.key !== "Escape") return undefined;
  client.queue.stop();
  return "";
}

/** Typing anywhere on the page types into the input. */
export function redirectTyping(event: KeyboardEvent): void {
  const input = commandInput();
  const inField = event.target instanceof Element && event.target.closest("input, dialog");
  const printable = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!input || inField || !(printable || event.key === "Escape")) return;
  input.focus();
  const isForInput = event.code in NUMPAD || event.key === "Escape";
  if (isForInput && !input.dispatchEvent(new KeyboardEvent("keydown", event))) {
    event.preventDefault();
  }
}
