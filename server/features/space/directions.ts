import { DIRECTIONS, type Direction, parseDirection, type StyledSpan } from "hearthwild/protocol";
import { languageOf } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { shownVerb } from "../../engine/words/language.ts";
import { Phrase } from "../../engine/words/phrase.ts";

/** Reads a direction as players type it, in the game's language or in English. */
export function directionIn(world: World, typed: string): Direction | undefined {
  const { verbs } = languageOf(world);
  const word = typed.toLowerCase();
  return DIRECTIONS.find((direction) => verbs[direction]?.includes(word)) ?? parseDirection(typed);
}

/** What the game's language calls a direction, for `text` and sentences. */
export function directionName(direction: Direction): StyledSpan {
  return new Phrase(({ language }) => shownVerb(language, direction));
}
