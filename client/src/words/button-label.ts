import { PAGE_SENTENCES } from "hearthwild/protocol";
import { type PlainKey, say } from "./say.ts";
import { shownVerb } from "./verbs.ts";

/** What a verb's button says. A game's own verb has no key, and goes by its name. */
export function buttonLabel(verb: string): string {
  const key = `verb.${verb}`;
  return Object.hasOwn(PAGE_SENTENCES, key) ? say(key as PlainKey) : shownVerb(verb);
}
