import { firstWord } from "../../engine/commands/parser.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { type Language, meantBy, smallWords } from "../../engine/words/language.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral } from "./meaning.ts";
import { nouns } from "./phrase.ts";
import type { Scope } from "./scope.ts";

export type Halves = readonly [before: string, after: string];

const LONGEST_LIST = 20;
/** With more, they are taken for words of a name, since each is a reading to try. */
const MOST_PLACES = 4;
// Not for players: the parser's words.
const EXCEPT = ["except for", "except", "but not", "but", "apart from", "other than", "besides"];
// Not for players: the parser's words.
const FROM = ["from inside", "from in", "from", "out of", "inside", "in", "off of", "off", "on"];
const OWNERS = { his: "him", her: "her", its: "it", their: "them" };

/** Each way to cut a text in two at one of some words, from left to right. */
export function cutsAt(text: string, words: readonly string[]): Halves[] {
  return [...text.matchAll(new RegExp(`,? (?:${anyOf(words)}) `, "gi"))].map((found) => [
    text.slice(0, found.index),
    text.slice(found.index + found[0].length),
  ]);
}

export function isFloor(typed: string, language: Language): boolean {
  return smallWords(language, "floor", "ground").includes(nouns(typed, language).join(" "));
}

/** Reads "all except lamp". */
export function splitException(typed: string, language: Language): Halves | undefined {
  return cutsAt(typed, smallWords(language, ...EXCEPT))[0];
}

/** Reads "Bob's ring", "the guards' flag" and "her hat", each as what and whose. */
export function splitPossessive(typed: string, language: Language): Halves | undefined {
  const [, owner, owned] = /^(.+?)['’]s?\s+(.+)$/.exec(typed) ?? [];
  if (owner && owned) return [owned, owner];
  const [first, rest] = firstWord(typed);
  const whose = meantBy(language, first, ["his", "her", "its", "their"]);
  return whose && rest !== "" ? [rest, OWNERS[whose]] : undefined;
}

/** The readings of "ring in box" and "Bob's ring", each as what and where. An exception is tried with the first before the second. */
export function placeReadings(typed: string, language: Language): Halves[] {
  const [wanted, excepted] = splitException(typed, language) ?? [typed];
  const cutsOf = (text: string): Halves[] => cutsAt(text, smallWords(language, ...FROM));
  const joined = (before: string, after: string | undefined): string =>
    // Not for players: the parser reads it again.
    after === undefined ? before : `${before} except ${after}`;
  const readings = [
    ...cutsOf(wanted).map(([what, where]): Halves => [joined(what, excepted), where]),
    ...(excepted ? cutsOf(wanted) : []).map(
      ([what, where]): Halves => [what, joined(where, excepted)],
    ),
    ...cutsOf(excepted ?? "").map(([what, where]): Halves => [joined(wanted, what), where]),
  ];
  const owners = possessiveReadings(wanted, language);
  if (readings.length + owners.length > MOST_PLACES) return [];
  return readings.length > 0
    ? readings
    : owners.map(([owned, owner]) => [joined(owned, excepted), owner]);
}

/** "The chest's bag's fig" is the fig of the chest's bag, unless the chest holds "the bag's fig". */
function possessiveReadings(typed: string, language: Language): Halves[] {
  const readings = [...typed.matchAll(/(?<=.)['’]s? /g)].map(
    ({ 0: mark, index }): Halves => [typed.slice(index + mark.length), typed.slice(0, index)],
  );
  const only = readings.length === 0 && splitPossessive(typed, language);
  return only ? [only] : readings.reverse();
}

/** Reads "lamp, salt and pepper and rope" as three names, if one Thing is salt and pepper. */
export function namesIn(typed: string, scope: Scope): string[] {
  const and = anyOf(["&", ...smallWords(scope.language, "and")]);
  const [first = "", ...rest] = typed.split(new RegExp(`(,? (?:${and}) |, |,(?!\\d))`, "i"));
  if (rest.length === 0) return [first];
  if (rest.length >= 2 * LONGEST_LIST) refuse(matchSays.longList({ most: LONGEST_LIST }));
  const names = [first];
  for (let next = 0; next < rest.length; next += 2) {
    const longer = `${names.at(-1)}${rest[next]}${rest[next + 1]}`;
    const isOneName = rest[next]?.trim() !== "," && isLiteral(longer, scope);
    if (isOneName) names.pop();
    names.push(isOneName ? longer : (rest[next + 1] ?? ""));
  }
  const given = names.map((name) => name.trim()).filter((name) => name !== "");
  return given.map((name) => withSharedNoun(name, given.at(-1) ?? "", scope));
}

/** In "red and blue caps", "red" is a cap. In "lamp and wick", "lamp" is no wick. */
function withSharedNoun(name: string, last: string, scope: Scope): string {
  const [words, [, ...shared]] = [nouns(name, scope.language), nouns(last, scope.language)];
  const noun = shared.at(-1);
  if (name === last || noun === undefined || scope.has(words, ({ isMain }) => isMain)) return name;
  return scope.has([...words, noun], () => true) ? `${name} ${noun}` : name;
}

function anyOf(words: readonly string[]): string {
  return words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
}
