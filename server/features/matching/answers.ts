import { tryDeed } from "../../engine/commands/attempt.ts";
import { firstWord, parseLine, withoutLeading } from "../../engine/commands/parser.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { roleOf } from "../characters/roles.ts";
import { directionIn } from "../space/directions.ts";
import { wayIn } from "../space/exit-names.ts";
import { isLiteral } from "./meaning.ts";
import { isBareAll, nouns, parsePhrase } from "./phrase.ts";
import { bestOf } from "./ranking.ts";
import { Scope } from "./scope.ts";
import { withinReach } from "./searches.ts";
import { marksOf } from "./telling-apart.ts";

/** The options that a line picks. Several that were not all asked for only narrow the question. */
export interface Chosen {
  readonly things: readonly Thing[];
  readonly isSeveral?: boolean;
}

/** Reads a line as the answer to "Which do you mean?". One that is no answer chooses nothing. */
export function chosenBy(answer: string, optionIds: readonly string[], scope: Scope): Chosen {
  return chosenInPlace(answer, optionIds, scope) ?? chosenByName(answer, scope);
}

/** Reads a line as the answer to "Get what?", and gives the whole. A command is no answer, but "fig" is a fig before it is short for `fight`, and "bow" a bow before it is a kit's verb. */
export function finishedBy(
  typed: string,
  start: string,
  joint: string,
  actor: Thing,
): string | undefined {
  const [language, commands] = [languageOf(actor.world), commandsOf(actor.world)];
  const answer = withoutLeading(typed.trim(), joint ? smallWords(language, joint) : []);
  const [verb] = parseLine(language.withoutArticle(answer), commands);
  const isName = (): boolean => isLiteral(answer, new Scope(actor, withinReach(actor).candidates));
  const isCommand = commands.holds(verb) || (isVerb(verb, actor) && !isName());
  return isCommand ? undefined : [start, joint, answer].filter(Boolean).join(" ");
}

/** Reads "2", "the second one", "the latter", "both" and "either". */
function chosenInPlace(
  answer: string,
  optionIds: readonly string[],
  scope: Scope,
): Chosen | undefined {
  const { language, things } = scope;
  const at = (place: number): Chosen => ({
    things: things.filter(({ id }) => id === optionIds.at(place > 0 ? place - 1 : place)),
  });
  const [, number] = /^\(?([1-9]\d*)\)?$/.exec(answer) ?? [];
  const side = meantBy(language, nouns(answer, language).join(" "), ["former", "latter"]);
  if (number || side) return at(Number(number ?? (side === "former" ? 1 : -1)));
  if (/^-?\d/.test(answer) && !/^[1-9]\d?(st|nd|rd|th)\b/.test(answer)) return undefined;
  const phrase = parsePhrase(answer.replace(/ (of them|one)$/i, ""), language);
  if (phrase.words.length > 0) return undefined;
  if (isBareAll(phrase)) return { things, isSeveral: true };
  if (meantBy(language, firstWord(answer)[0], ["both"]))
    return { things, isSeveral: optionIds.length === 2 };
  if (phrase.which === "any") return at(1);
  const place = phrase.ordinal ?? phrase.count;
  return typeof place === "number" ? at(place) : undefined;
}

/** A command wins over words that settle nothing or are cut short, and a step over any word, so that nobody sells a sword by walking south. */
function chosenByName(answer: string, scope: Scope): Chosen {
  const { actor, language } = scope;
  const words = nouns(answer.replace(/ one$/i, ""), language);
  if (words.length === 0 || directionIn(actor.world, answer)) return { things: [] };
  const marked = scope.things.filter((thing) =>
    words.every((word) => marksOf(actor, thing).includes(word)),
  );
  if (marked.length > 0) return { things: marked };
  const { things, isWholeName, isCutShort } = scope.closest(words);
  const chosen = isWholeName ? bestOf(things, isWholeName) : things;
  const isVague = isCutShort || chosen.length === scope.things.length;
  return { things: isVague && isVerb(firstWord(answer)[0], actor) ? [] : chosen };
}

export function isVerb(word: string, actor: Thing): boolean {
  const commands = commandsOf(actor.world);
  const find = (): undefined => void commands.find(word, roleOf(actor));
  return (
    commands.has(word) ||
    wayIn(actor, word) !== undefined ||
    tryDeed(actor.world, find) === undefined
  );
}
