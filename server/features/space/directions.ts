import {
  DIRECTIONS,
  type Direction,
  isDirection,
  parseDirection,
  type StyledSpan,
  type Way,
} from "hearthwild/protocol";
import { languageOf } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { type Language, shownVerb } from "../../engine/words/language.ts";
import { Phrase } from "../../engine/words/phrase.ts";

/** Reads a direction as players type it, in the game's language or in English. */
export function directionIn(world: World, typed: string): Direction | undefined {
  const { verbs } = languageOf(world);
  const word = typed.toLowerCase();
  return DIRECTIONS.find((direction) => verbs[direction]?.includes(word)) ?? parseDirection(typed);
}

/** What the game's language calls a direction, for `text` and sentences. The name of an exit stays as it is. */
export function directionName(direction: Way): StyledSpan {
  return new Phrase(({ language }) => shownWay(language, direction));
}

export function shownWay(language: Language, way: Way): string {
  return isDirection(way) ? shownVerb(language, way) : way;
}
