import { refuse } from "../../engine/core/refusal.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allPartsOf, Part } from "../../engine/kinds/part.ts";
import { tagsOf } from "../../engine/kinds/tags.ts";
import { capitalized, definite, isSameOrPlural, wordsOf } from "../../engine/text/english.ts";
import { findAll, findOne } from "./matcher.ts";
import { nouns } from "./phrase.ts";
import { withinReach } from "./searches.ts";

/**
 * Reads "guard's left hand", "left hand of the guard" or "my nose". Undefined if the phrase has no
 * such form, or is simply the name of something, as "the miller's key" may be.
 */
export function findPart(actor: Thing, typed: string): Part | undefined {
  const [owner, piece] = splitOwner(typed) ?? [];
  const reach = withinReach(actor);
  if (!owner || !piece || findAll(typed, reach).length > 0) return undefined;

  const whole = findOne(owner, reach);
  const parts = allPartsOf(whole);
  const words = nouns(piece);
  const found =
    parts.find(({ path }) => path === piece) ?? parts.find((part) => answersTo(part, words));
  if (found) return found;
  const has = whole === actor ? "You have" : `${capitalized(definite(whole.name))} has`;
  return refuse(`${has} no ${words.join(" ").slice(0, 60)}.`);
}

/** "the guard's left hand", or to its owner "your left hand". */
export function labelOf(part: Part, viewer?: Thing): string {
  return `${part.owner === viewer ? "your" : `${definite(part.owner.name)}'s`} ${part.label}`;
}

function splitOwner(typed: string): [owner?: string, piece?: string] | undefined {
  if (/^my\s/i.test(typed)) return ["me", typed.slice(3)];
  const possessive = /^(.+?)['’]s?\s+(.+)$/.exec(typed);
  if (possessive) return [possessive[1], possessive[2]];
  const reversed = /^(.+)\sof\s(.+)$/i.exec(typed);
  return reversed ? [reversed[2], reversed[1]] : undefined;
}

/** The last word names the part. Those before it are its tags, or name what it is a piece of. */
function answersTo(part: Part, words: readonly string[]): boolean {
  const last = words.at(-1) ?? "";
  const known = [...tagsOf(part).flatMap(wordsOf), ...namesUpFrom(part)];
  return (
    namesOf(part).some((name) => isSameOrPlural(last, name)) &&
    words.slice(0, -1).every((word) => known.includes(word))
  );
}

function namesOf(part: Part): string[] {
  return wordsOf(`${part.name} ${part.read(Wording, "keywords") ?? ""}`);
}

function namesUpFrom(part: Part): string[] {
  return [...namesOf(part), ...(part.whole instanceof Part ? namesUpFrom(part.whole) : [])];
}
