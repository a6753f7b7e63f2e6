import { TYPE } from "@formatjs/icu-messageformat-parser";
import type { HelpTopic } from "../commands/command.ts";
import { SetupError } from "../core/setup-error.ts";
import { harmsIn } from "../kinds/harm.ts";
import { asList } from "../schema/marks.ts";
import { type Described, keyOfField, type Rewording } from "../text/own-texts.ts";
import { nearest } from "../text/suggest.ts";
import { listOf } from "../words/english.ts";
import type { Language } from "../words/language.ts";
import { type CompiledText, compileText, escaped, parsed } from "../words/pattern.ts";
import { type Pattern, PLAIN_READER, type Reader } from "../words/phrase.ts";
import { TEXTS } from "../words/sentences.ts";
import type { Module } from "./module.ts";

/** Every sentence that a game can say, and its own words for them. */
export interface Catalogue {
  readonly texts: ReadonlyMap<string, string>;
  readonly rewordings: ReadonlyMap<string, Rewording>;
  readonly reader: Reader;
}

export function catalogueOf(
  modules: readonly Module[],
  helpTopics: Iterable<HelpTopic>,
  language: Language,
): Catalogue {
  const texts = new Map([...declaredIn(modules), ...fieldsIn(modules, helpTopics)]);
  const patterns = new Map<string, Pattern>();
  const rewordings = new Map<string, Rewording>();
  for (const [key, text] of modules.flatMap(({ messages = {} }) => Object.entries(messages))) {
    patterns.set(key, checked(key, text, texts, language));
    rewordings.set(key, { text, plain: literalOf(text) });
  }
  for (const [key, { text }] of rewordings) texts.set(key, text);
  const reader = { ...PLAIN_READER, language, rewording: (key: string) => patterns.get(key) };
  return { texts, rewordings, reader };
}

function declaredIn(modules: readonly Module[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const group of new Set(modules.flatMap(({ sentences = [] }) => sentences))) {
    if (!group?.[TEXTS])
      throw new SetupError(
        "SENTENCES",
        "An entry of `sentences` was not made by `defineSentences`.",
        "To reword a sentence, use `messages`.",
      );
    for (const [key, text] of group[TEXTS]) {
      if (texts.has(key))
        throw new SetupError(
          "DUPLICATE_SENTENCE",
          `Two sentences have the key "${key}".`,
          "Name your group otherwise, or reword the first in `messages`.",
        );
      texts.set(key, text);
      // Parsing all the built-in ones would slow each start, and a text with none of these cannot be wrong.
      if (/[{<]/.test(text)) compiled(key, text, "en");
    }
  }
  return texts;
}

/** The words in definitions get their keys unasked. */
function fieldsIn(modules: readonly Module[], helpTopics: Iterable<HelpTopic>): [string, string][] {
  const fields = (sort: Described, name: string, texts: Record<string, string | undefined>) =>
    Object.entries(texts).flatMap(([field, text]): [string, string][] =>
      text ? [[keyOfField(sort, name, field), escaped(text)]] : [],
    );
  const commands = modules.flatMap(({ commands = [] }) => commands);
  return [
    ...commands.flatMap(({ name, help, usage, topic = "other", ...rest }) => [
      ...fields("command", name, {
        help,
        usage: asList(usage).join("\n"),
        purpose: (rest as { purpose?: string }).purpose,
      }),
      ...fields("topic", topic, { name: topic }),
    ]),
    ...[...helpTopics].flatMap(({ name, text }) => fields("topic", name, { name, text })),
    ...modules
      .flatMap(({ stats = [] }) => stats)
      .flatMap(({ name, summary }) => fields("stat", name, { name, summary })),
    ...modules
      .flatMap(({ effects = [] }) => effects)
      .flatMap(({ name, begins, ends }) => fields("effect", name, { name, begins, ends })),
    ...[...harmsIn(modules).values()].flatMap(({ name, stages }) =>
      stages.flatMap((look, index) => fields("harm", name, { [index + 1]: look })),
    ),
  ];
}

function checked(
  key: string,
  text: unknown,
  texts: ReadonlyMap<string, string>,
  { locale }: Language,
): Pattern {
  const original = texts.get(key);
  if (original === undefined) {
    const near = nearest(key, texts.keys());
    throw new SetupError(
      "MESSAGE_KEY",
      `\`messages\` has the key "${key}", but no sentence does.`,
      `${near ? `Did you mean "${near}"? ` : ""}\`hearthwild messages\` lists the keys of all that is in a module's \`sentences\`.`,
    );
  }
  const { pattern, placeholders } = compiled(key, text, locale);
  const known = [...compiled(key, original, locale).placeholders];
  const unknown = [...placeholders].find((name) => !known.includes(name));
  if (unknown === undefined) return pattern;
  const braced = known.map((name) => `{${name}}`);
  throw new SetupError(
    "MESSAGE_PLACEHOLDER",
    `The message "${key}" has no placeholder {${unknown}}.`,
    known.length > 0 ? `It may use ${listOf(braced)}.` : "It may use none.",
  );
}

function compiled(key: string, text: unknown, locale: string): CompiledText {
  if (typeof text !== "string")
    throw new SetupError("MESSAGE_TEXT", `The message "${key}" is no string.`, "Give its text.");
  try {
    return compileText(text, locale);
  } catch (error) {
    throw new SetupError(
      "MESSAGE_TEXT",
      `The message "${key}" cannot be read: ${(error as Error).message}.`,
      "Write it in ICU MessageFormat, with apostrophes around a { or < that is meant as it stands: '{'.",
    );
  }
}

function literalOf(text: string): string {
  return parsed(text, { ignoreTag: true })
    .map((element) => (element.type === TYPE.literal ? element.value : ""))
    .join("");
}
