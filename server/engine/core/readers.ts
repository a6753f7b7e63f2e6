import { plainText, type Span } from "hearthwild/protocol";
import type { Language } from "../words/language.ts";
import {
  type Mentionable,
  PLAIN_READER,
  type Reader,
  type TextPiece,
  worded,
} from "../words/phrase.ts";
import { Afar, standInFor, thingBehind } from "./names.ts";
import { canSee, disguiseOf, knowsOf, viewsDiffer } from "./perception.ts";
import { defineService } from "./service.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** Reads in the game's words, and knows every Thing by its own name. */
export const CommonReader = defineService((): Reader => PLAIN_READER);

/** The game's language, which is English but for what its modules' `language` gives. */
export function languageOf(world: World): Language {
  return world.use(CommonReader).language;
}

/** Given the world and not a viewer, it is the common reader. */
export function readerOf(viewer: Thing | World): Reader {
  if (!("world" in viewer)) return viewer.use(CommonReader);
  const common = viewer.world.use(CommonReader);
  if (!viewsDiffer(viewer)) return common;
  return {
    ...common,
    isCommon: false,
    canSee: (thing) => perceives(viewer, thing),
    aliasOf: (thing) => aliasOf(viewer, thing),
  };
}

/**
 * What a viewer calls a Thing: its name, its disguise, or "someone" or "something" if they cannot
 * see it. A message needs none of this, since it takes the Thing itself.
 */
export function nameFor(viewer: Thing, thing: Thing): string {
  return aliasOf(viewer, thing) ?? thing.name;
}

/**
 * Puts a message into plain words now, for a field of an event or a name to be stored. Given the
 * world and not a viewer, it uses every Thing's own name.
 *
 * @example
 * ```ts
 * thing.description = plainWords(world, text`It was made by ${actor}.`);
 * ```
 */
export function plainWords(reader: Thing | World, message: TextPiece): string {
  return plainText(worded(message, readerOf(reader)));
}

/** A message as a viewer reads it now, which no later change can reword. */
export function settledFor(viewer: Thing, message: TextPiece): Span[] {
  return worded(message, readerOf(viewer)).map((span) =>
    typeof span === "string" ? span : (Object.fromEntries(Object.entries(span)) as Span),
  );
}

function perceives(viewer: Thing, subject: Mentionable): boolean {
  return (subject instanceof Afar ? knowsOf : canSee)(viewer, thingBehind(subject));
}

function aliasOf(viewer: Thing, subject: Mentionable): string | undefined {
  const thing = thingBehind(subject);
  return perceives(viewer, subject)
    ? disguiseOf(viewer, thing)
    : plainWords(viewer.world, standInFor(thing));
}
