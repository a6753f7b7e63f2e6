import { bindingsOn } from "../../engine/chains/chain.ts";
import { splitAt, withoutLeading } from "../../engine/commands/parser.ts";
import { allPartsOf, Part, partWords } from "../../engine/core/part.ts";
import { seesAsItIs } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { livePartsOf } from "../../engine/core/whole-thing.ts";
import { tagsOf } from "../../engine/kinds/tags.ts";
import { the } from "../../engine/text/the.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { type Language, smallWords } from "../../engine/words/language.ts";
import { splitPossessive } from "./clauses.ts";
import { countPass } from "./effort.ts";
import { findAll, findOne, NoMatch } from "./matcher.ts";
import { matchSays } from "./matching-sentences.ts";
import { nouns } from "./phrase.ts";
import type { Search } from "./search.ts";
import { withinReach } from "./searches.ts";

/**
 * Reads "guard's left hand", "left hand of the guard" or "my nose", and a plain "drawer" for a part
 * that does something. Undefined if the phrase has no such form, or is simply the name of something,
 * as "the miller's key" may be. It refuses if the owner is not there, or lacks that part. One in
 * disguise seems to have none. `inside` is as in a `Search`.
 *
 * @example
 * ```ts
 * const target = findPart(actor, args) ?? findOne(args, withinReach(actor));
 * ```
 */
export function findPart(actor: Thing, typed: string, inside?: Search["inside"]): Part | undefined {
  const language = languageOf(actor.world);
  const [owner, piece] = splitOwner(typed, language) ?? [];
  if (!owner || !piece) return partCalled(actor, typed);
  const reach = { ...withinReach(actor), inside };
  if (findAll(typed, withinReach(actor)).length > 0) return undefined;

  countPass(actor, reach.candidates.length);
  const whole = findOne(owner, reach);
  const isPlain = seesAsItIs(actor, whole);
  const parts = isPlain ? allPartsOf(whole) : [];
  const words = nouns(piece, language);
  const found =
    parts.find(({ path }) => path === piece) ??
    parts.find((part) => answersTo(part, words, language));
  if (found || (inside && findAll(typed, reach).length > 0)) return found;
  const part = words.join(" ").slice(0, 60);
  if (whole === actor) refuse(matchSays.youLackPart({ part }));
  const says = isPlain ? matchSays.lacksPart : matchSays.partUnseen;
  return refuse(says({ whole: the(whole), part }));
}

/** As `findPart`, but with no such owner it leaves the refusal to the caller: a "bag of holding" may be missing. */
export function meantPart(
  actor: Thing,
  typed: string,
  inside?: Search["inside"],
): Part | undefined {
  try {
    return findPart(actor, typed, inside);
  } catch (error) {
    if (error instanceof NoMatch) return undefined;
    throw error;
  }
}

/** The part within reach that does something and has this plain name, unless a Thing has it too. */
export function partCalled(actor: Thing, typed: string): Part | undefined {
  const [reach, language] = [withinReach(actor), languageOf(actor.world)];
  const words = nouns(typed, language);
  const isMeant = (part: Part): boolean => actsOnItsOwn(part) && answersTo(part, words, language);
  for (const thing of reach.candidates) {
    const part = livePartsOf(thing).find(isMeant);
    if (part && seesAsItIs(actor, thing))
      return findAll(typed, reach).length > 0 ? undefined : part;
  }
  return undefined;
}

function actsOnItsOwn(part: Part): boolean {
  return part.behaviors.length > 0 || bindingsOn(part).length > 0;
}

function splitOwner(
  typed: string,
  language: Language,
): [owner?: string, piece?: string] | undefined {
  const own = withoutLeading(typed, smallWords(language, "my"));
  if (own !== typed) return ["me", own];
  const [piece, owner] =
    splitPossessive(typed, language) ?? splitAt(typed, smallWords(language, "of"));
  return owner === undefined ? undefined : [owner, piece];
}

/** The last word names the part. Those before it are its tags, or name what it is a piece of. */
function answersTo(part: Part, words: readonly string[], language: Language): boolean {
  // A translated label may have its words in any order.
  if (words.length > 0 && words.join(" ") === nouns(part.label, language).join(" ")) return true;
  const last = words.at(-1) ?? "";
  const known = [...tagsOf(part).flatMap(wordsOf), ...namesUpFrom(part)];
  return (
    namesOf(part).some((name) => language.isSameOrPlural(last, name)) &&
    words.slice(0, -1).every((word) => known.includes(word))
  );
}

function namesOf(part: Part): string[] {
  return wordsOf(
    `${part.name} ${partWords(part.world, part.name)} ${part.read(Wording, "keywords") ?? ""}`,
  );
}

function namesUpFrom(part: Part): string[] {
  return [...namesOf(part), ...(part.whole instanceof Part ? namesUpFrom(part.whole) : [])];
}
