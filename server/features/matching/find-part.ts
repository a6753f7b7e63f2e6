import type { Span } from "hearthwild/protocol";
import { splitAt, withoutLeading } from "../../engine/commands/parser.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allPartsOf, Part } from "../../engine/kinds/part.ts";
import { tagsOf } from "../../engine/kinds/tags.ts";
import { wordsOf } from "../../engine/text/english.ts";
import { the } from "../../engine/text/text.ts";
import { type Language, smallWords } from "../../engine/words/language.ts";
import { findAll, findOne } from "./matcher.ts";
import { matchSays } from "./matching-sentences.ts";
import { nouns } from "./phrase.ts";
import { withinReach } from "./searches.ts";

/**
 * Reads "guard's left hand", "left hand of the guard" or "my nose". Undefined if the phrase has no
 * such form, or is simply the name of something, as "the miller's key" may be.
 */
export function findPart(actor: Thing, typed: string): Part | undefined {
  const language = languageOf(actor.world);
  const [owner, piece] = splitOwner(typed, language) ?? [];
  const reach = withinReach(actor);
  if (!owner || !piece || findAll(typed, reach).length > 0) return undefined;

  const whole = findOne(owner, reach);
  const parts = allPartsOf(whole);
  const words = nouns(piece, language);
  const found =
    parts.find(({ path }) => path === piece) ??
    parts.find((part) => answersTo(part, words, language));
  if (found) return found;
  const part = words.join(" ").slice(0, 60);
  return refuse(
    whole === actor
      ? matchSays.youLackPart({ part })
      : matchSays.lacksPart({ whole: the(whole), part }),
  );
}

/** "the guard's left hand", or to its owner "your left hand". */
export function labelOf(part: Part, viewer?: Thing): Span[] {
  return part.owner === viewer
    ? matchSays.yourPart({ part: part.label })
    : matchSays.partOf({ whole: the(part.owner), part: part.label });
}

function splitOwner(
  typed: string,
  language: Language,
): [owner?: string, piece?: string] | undefined {
  const own = withoutLeading(typed, smallWords(language, "my"));
  if (own !== typed) return ["me", own];
  const possessive = /^(.+?)['’]s?\s+(.+)$/.exec(typed);
  if (possessive) return [possessive[1], possessive[2]];
  const [piece, owner] = splitAt(typed, smallWords(language, "of"));
  return owner === undefined ? undefined : [owner, piece];
}

/** The last word names the part. Those before it are its tags, or name what it is a piece of. */
function answersTo(part: Part, words: readonly string[], language: Language): boolean {
  const last = words.at(-1) ?? "";
  const known = [...tagsOf(part).flatMap(wordsOf), ...namesUpFrom(part)];
  return (
    namesOf(part).some((name) => language.isSameOrPlural(last, name)) &&
    words.slice(0, -1).every((word) => known.includes(word))
  );
}

function namesOf(part: Part): string[] {
  return wordsOf(`${part.name} ${part.read(Wording, "keywords") ?? ""}`);
}

function namesUpFrom(part: Part): string[] {
  return [...namesOf(part), ...(part.whole instanceof Part ? namesUpFrom(part.whole) : [])];
}
