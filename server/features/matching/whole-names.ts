import { filterAlike } from "../../engine/core/alike.ts";
import { disguiseOf } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { idOfCharacter } from "../characters/find-player.ts";
import { foldName, nameLikeWords } from "../characters/names.ts";
import { Player, usernameOf } from "../characters/player.ts";
import type { Scope } from "./scope.ts";

/**
 * Corrects what the matcher found: a character's whole login name means them, wherever they are,
 * and no other player. `words` are what it made of `typed`, and the scope where it looked.
 * Storage is asked only if the word has matched some other player.
 */
export function byWholeName(
  found: readonly Thing[],
  typed: string,
  words: readonly string[],
  { actor, things: candidates }: Scope,
): readonly Thing[] {
  if (words.length !== 1) return found;
  // The matcher's words have lost their accents, but Zoe and Zoë are two people.
  const name = nameLikeWords(typed).find((word) => wordsOf(word)[0] === words[0]);
  if (name === undefined) return found;

  const folded = foldName(name);
  const isUndisguised = (thing: Thing): boolean => disguiseOf(actor, thing) === undefined;
  const playersAmong = (things: readonly Thing[]): Thing[] =>
    filterAlike(things, (thing) => thing.has(Player)).filter(isUndisguised);
  const bearer = playersAmong(candidates).find((player) => foldName(usernameOf(player)) === folded);
  const isOtherPlayer = (thing: Thing): boolean =>
    thing !== bearer && thing.has(Player) && isUndisguised(thing);
  const other = playersAmong(found).find(isOtherPlayer);
  if (!bearer && (!other || idOfCharacter(other.world, name) === undefined)) return found;
  const rest = found.filter((thing) => !isOtherPlayer(thing));
  return bearer && !rest.includes(bearer) ? [bearer, ...rest] : rest;
}
