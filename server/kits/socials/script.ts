import {
  defineSentences,
  type SentenceGroup,
  type Span,
  type TextPiece,
  thirdPerson,
  withColours,
} from "hearthwild";
import { PRONOUNS } from "./pronouns.ts";
import { OF_ACTOR, OF_BOTH, OF_PART, type Social, type Usage, type Views } from "./social.ts";

type Line = (cast: Readonly<Record<string, TextPiece>>) => Span[];

/** A social's sentences, by way and reader: `at.target`. */
export type Script = SentenceGroup & {
  readonly [Key in `${Usage}.${keyof Views}` | "missing.you"]?: Line;
};

const SECOND_PERSON = { they: "you", them: "you", their: "your", themself: "yourself" } as const;

const PLACEHOLDERS = {
  alone: OF_ACTOR,
  self: OF_ACTOR,
  at: OF_BOTH,
  thing: OF_BOTH,
  part: OF_PART,
};

export function scriptOf(name: string, { missing, shortest: _, ...ways }: Social): Script {
  const texts = Object.entries(ways).flatMap(([way, written]) =>
    Object.entries(typeof written === "string" ? viewsOf(written, way) : written).map(
      ([reader, plain]) => [`${way}.${reader}`, asSentence(plain, PLACEHOLDERS[way as Usage])],
    ),
  );
  if (missing) texts.push(["missing.you", asSentence(missing, [])]);
  return defineSentences(`socials.${name}`, Object.fromEntries(texts));
}

/** Makes each reader's sentence out of an English deed. */
function viewsOf(deed: string, way: string): Views {
  const ended = /[.!?"]$/.test(deed) ? deed : `${deed}.`;
  const others = `{actor} ${ended.replace(/^[\p{L}-]+/u, thirdPerson)}`;
  // Not for players until `scriptOf` has given it a key.
  const you = `You ${inSecondPerson(ended, "actor", "")}`;
  return way === "at" || way === "part"
    ? { you, target: inSecondPerson(others, "target", "target_"), others }
    : { you, others };
}

function inSecondPerson(words: string, role: string, prefix: string): string {
  return PRONOUNS.reduce(
    (sentence, pronoun) => sentence.replaceAll(`{${prefix}${pronoun}}`, SECOND_PERSON[pronoun]),
    words.replace(new RegExp(`\\{${role}\\}(['’]s)?`, "g"), (_, owns) => (owns ? "your" : "you")),
  );
}

function asSentence(written: string, placeholders: readonly string[]): string {
  return withColours(written)
    .map((span) =>
      typeof span === "string"
        ? escaped(span, placeholders)
        : `<${span.style}>${escaped(span.text, placeholders)}</${span.style}>`,
    )
    .join("");
}

/** Makes all but the placeholders stand for itself in a sentence's text. */
function escaped(plain: string, placeholders: readonly string[]): string {
  const literal = (words: string): string =>
    words.replaceAll("'", "''").replace(/[{}<].*/s, "'$&'");
  return plain
    .split(new RegExp(`(\\{(?:${placeholders.join("|")})\\})`))
    .map((piece, place) => (place % 2 === 1 ? piece : literal(piece)))
    .join("");
}
