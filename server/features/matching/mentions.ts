import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { isCharacter } from "../characters/category.ts";

/** What one line has named so far, and the ids that came with it as answers to questions. */
export interface LineInHand {
  /** The Things of each name, in the order that the command asked for them. */
  readonly named: Thing[][];
  /** The answers that no name has taken yet, in the order given. One such as "both" has several ids. */
  answers: readonly (readonly string[])[];
  words?: readonly string[];
  /** As `countPass` counts it. */
  effort: number;
}

/** What pronouns stand for. It has ids, so that it keeps no Thing in memory. */
export interface Mentions {
  /** For "it" and "them": the ids of each name, the likeliest first. */
  readonly things: readonly (readonly string[])[];
  /** For "him" and "her". */
  readonly characters: readonly (readonly string[])[];
  /** The last name that was spelt out, for "another" and "the second one". */
  readonly words: readonly string[];
}

export const LinesInHand = defineService(() => new Map<Thing, LineInHand>());

export const Mentioned = defineService(() => new WeakMap<Thing, Mentions>());

export const NO_MENTIONS: Mentions = { things: [], characters: [], words: [] };

export function mentionsOf(actor: Thing): Mentions {
  return actor.world.use(Mentioned).get(actor) ?? NO_MENTIONS;
}

/**
 * Makes "it" or "them" of what an actor's own line has brought them, though they did not name it.
 *
 * @example
 * ```ts
 * bringToMind(actor, [create("item", actor, { name: "a fish" })]);
 * ```
 */
export function bringToMind(actor: Thing, things: readonly Thing[]): void {
  if (things.length > 0)
    actor.world
      .use(LinesInHand)
      .get(actor)
      ?.named.unshift([...things]);
}

/** After "get coin" and "look bob", "give it to him" still has both. */
export function withMentionsOf({ named, words }: LineInHand, before: Mentions): Mentions {
  const idsOf = (areCharacters: boolean): string[][] =>
    named
      .filter(([first]) => first && isCharacter(first) === areCharacters)
      .map((group) => group.map(({ id }) => id));
  const [things, characters] = [idsOf(false), idsOf(true)];
  if (things.length + characters.length === 0) return before;
  const earlier = before.things.find((group) => !before.characters.includes(group));
  return {
    things: [...things, ...characters, ...(things.length === 0 && earlier ? [earlier] : [])],
    characters: characters.length > 0 ? characters : before.characters,
    words: words ?? before.words,
  };
}
