import { BEARINGS, isDirection, type Way } from "hearthwild/protocol";
import { languageOf, nameFor, plainWords } from "../../engine/core/readers.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { smallWords } from "../../engine/words/language.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { directionName } from "../space/directions.ts";
import { Exit } from "../space/exit.ts";

/** What a viewer can see to be true of a Thing, such as "worn", "charred" or "locked". */
export const States = defineService<(viewer: Thing, thing: Thing) => readonly TextPiece[]>(
  () => () => [],
);

export function isDoor(thing: Thing): boolean {
  return thing.parent?.has(Exit) === true;
}

/** What tells a Thing from others of its name. */
export function tellingMarks(viewer: Thing, thing: Thing): TextPiece[] {
  const side = sideOf(viewer, thing);
  return [...(side ? [directionName(side)] : []), ...thing.world.use(States)(viewer, thing)];
}

/** The words that a player may put with a Thing's name, as in "worn cap" and "door to the north". */
export function marksOf(viewer: Thing, thing: Thing): string[] {
  const words = tellingMarks(viewer, thing).flatMap((mark) => wordsOf(plainWords(viewer, mark)));
  const side = sideOf(viewer, thing);
  if (!isDirection(side)) return words;
  const language = languageOf(viewer.world);
  const ways = [side, `${side}ern`, BEARINGS[side].short, ...(language.verbs[side] ?? [])];
  return [...words, ...ways, ...smallWords(language, "to")];
}

/** The same for two Things that a viewer has no words to tell apart. */
export function likenessOf(viewer: Thing, thing: Thing): string {
  return `${nameFor(viewer, thing)}\n${plainWords(viewer, tellingMarks(viewer, thing))}`;
}

function sideOf(viewer: Thing, door: Thing): Way | undefined {
  return door.parents.find((exit) => exit.parent === viewer.parent)?.find(Exit)?.state.direction;
}
