import { disguiseOf } from "../../engine/core/perception.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { wordsOf } from "../../engine/words/english.ts";

/** The name that a viewer has for a Thing, and the text of the keywords that they may call it by. */
export interface KnownAs {
  readonly name: string;
  readonly keywords: string;
}

/** A Thing in disguise answers to that alone, or trying its true name would give it away. */
export function knownAs(viewer: Thing, thing: Thing): KnownAs {
  const disguise = disguiseOf(viewer, thing);
  if (disguise !== undefined) return { name: disguise, keywords: disguise };
  const { name } = thing;
  return { name, keywords: thing.read(Wording, "keywords") ?? name };
}

/** What players may call a Thing: its keywords, or else the words of its name. */
export function keywordsOf(thing: Thing): string[] {
  return wordsOf(thing.read(Wording, "keywords") ?? thing.name);
}
