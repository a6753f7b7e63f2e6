import type { Span } from "hearthwild/protocol";
import { ENGLISH } from "./language.ts";
import { compileText } from "./pattern.ts";
import { isMentionable, type Pattern, Phrase, type TextPiece, type Values } from "./phrase.ts";

/**
 * The values that a text asks for, read from its placeholders. `At` says where the reading has got to:
 * in words, just inside a `{`, or between the branches of a `plural` or a `select`.
 */
export type Placeholders<Text extends string, At = "words"> = At extends "placeholder"
  ? Text extends `${infer Head}}${infer Rest}`
    ? Head extends `${infer Name}, ${infer Form}`
      ? Record<Name, Form extends `select,${string}` ? TextPiece : number> &
          (Form extends "number" ? Placeholders<Rest> : Placeholders<Text, "branches">)
      : Record<Head, TextPiece> & Placeholders<Rest>
    : unknown
  : Text extends `${infer Before}{${infer Rest}`
    ? Before extends `${string}}${infer After}`
      ? Placeholders<`${After}{${Rest}`, At extends "words" ? "branches" : "words">
      : Placeholders<Rest, At extends "words" ? "placeholder" : "words">
    : unknown;

/** Makes the message of one key. It takes a value for each placeholder in its text. */
export type Sentence<Text extends string> =
  unknown extends Placeholders<Text> ? () => Span[] : (values: Placeholders<Text>) => Span[];

/** What `defineSentences` returns, whatever its sentences are. */
export interface SentenceGroup {
  /** @internal Each text, by its whole key. */
  readonly [TEXTS]: ReadonlyMap<string, string>;
}

/** @internal */
export const TEXTS: unique symbol = Symbol("texts");

/**
 * Declares sentences that a game can reword or translate, each under the key `group.name`. Name the
 * result in a module's `sentences`.
 *
 * @example
 * ```ts
 * const says = defineSentences("bell", { rung: "{bell} rings {times, plural, one {once} other {# times}}." });
 * announce(room, says.rung({ bell: the(thing), times: 3 }));
 * ```
 */
export function defineSentences<const Texts extends Readonly<Record<string, string>>>(
  group: string,
  texts: Texts,
): SentenceGroup & { readonly [Name in keyof Texts]: Sentence<Texts[Name]> } {
  const entries = Object.entries(texts);
  const makers = entries.map(([name, text]) => [name, sentence(`${group}.${name}`, text)]);
  const byKey = new Map(entries.map(([name, text]) => [`${group}.${name}`, text]));
  return { ...Object.fromEntries(makers), [TEXTS]: byKey };
}

function sentence(key: string, text: string): (values?: Values) => Span[] {
  let asWritten: Pattern | undefined;
  return (values = {}) => {
    const named = withNames(values);
    const words = new Phrase((reader) => {
      asWritten ??= compileText(text, ENGLISH.locale).pattern;
      return (reader.rewording(key, text) ?? asWritten)(named, reader);
    });
    return [words];
  };
}

/** A Thing is named as it is now, as `text` does, even if it is renamed before the sentence is told. */
function withNames(values: Values): Values {
  const named: Record<string, TextPiece> = { ...values };
  for (const name in values) {
    const value = values[name] ?? "";
    if (typeof value === "object" && isMentionable(value)) named[name] = value.mention();
  }
  return named;
}
