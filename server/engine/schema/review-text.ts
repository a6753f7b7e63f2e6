import { nearest } from "../text/suggest.ts";
import { withoutColours } from "../words/colours.ts";
import { inFigures, listOf } from "../words/english.ts";
import type { Mark } from "./marks.ts";

/** What authors write for each placeholder, from other games or by guessing. */
const GUESSES: Readonly<Record<string, readonly string[]>> = {
  actor: ["player", "name", "playername", "you", "user", "char", "character", "ch", "pc", "who"],
  self: ["me", "this", "npc", "mob", "speaker", "owner"],
  item: ["object", "obj", "thing", "gift", "it"],
};

const IN_BRACES = /\$?\{+ *(\p{L}[\p{L}\d_. -]{0,30}?) *\}+/gu;

export function whyTooLong({ longest }: Mark, text: string): string | undefined {
  if (longest === undefined || text.length <= longest) return undefined;
  const { length } = [...withoutColours(text)];
  return length > longest
    ? `This has ${inFigures(length)} characters, and the limit is ${inFigures(longest)}. Shorten it.`
    : undefined;
}

/** Of the first word in braces that looks like a placeholder, and will not be filled in. */
export function strayPlaceholder({ placeholders = [] }: Mark, text: string): string | undefined {
  for (const [written, word = ""] of text.includes("{") ? text.matchAll(IN_BRACES) : []) {
    if (placeholders.some((name) => written === `{${name}}`)) continue;
    const meant = meaningOf(word);
    if (placeholders.length > 0) {
      const choices = listOf(
        placeholders.map((name) => `{${name}}`),
        "or",
      );
      const cure = meant ? `Did you mean {${meant}}?` : `Use ${choices}.`;
      return `There is no placeholder ${written}, so players will read it as it stands. ${cure}`;
    }
    // Where none is offered, other words in braces may be part of a drawing.
    if (meant)
      return `Nothing fills in ${written} here, so players will read it as it stands. Only a handler's text has placeholders, such as {${meant}}.`;
  }
  return undefined;
}

function meaningOf(written: string): string | undefined {
  const word = written.toLowerCase().replace(/[._ -]name$/, "");
  const names = Object.keys(GUESSES);
  return names.find((name) => GUESSES[name]?.includes(word)) ?? nearest(word, names);
}
