import {
  type MessageFormatElement,
  type PluralElement,
  type PluralOrSelectOption,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { plainText, STYLES } from "hearthwild/protocol";
import { fragment, type Pattern, type Reader, type TextPiece, type Values } from "./phrase.ts";
import { prose, styled } from "./spans.ts";

/** A text in ICU MessageFormat, with the names of its placeholders. */
export interface CompiledText {
  readonly pattern: Pattern;
  readonly placeholders: ReadonlySet<string>;
}

/** Throws a `SyntaxError` that says what is wrong with the text. */
export function compileText(text: string, locale: string): CompiledText {
  const placeholders = new Set<string>();

  const sequence = (elements: readonly MessageFormatElement[], count?: Pattern): Pattern => {
    const parts = elements.map((element) => part(element, count));
    if (parts.length === 1 && parts[0]) return parts[0];
    return (values, reader) => parts.map((each) => each(values, reader));
  };

  const branches = (
    options: Record<string, PluralOrSelectOption>,
    count?: Pattern,
  ): Map<string, Pattern> =>
    new Map(Object.entries(options).map(([key, { value }]) => [key, sequence(value, count)]));

  const part = (element: MessageFormatElement, count?: Pattern): Pattern => {
    if (element.type === TYPE.pound) return count ?? (() => "#");
    const { value: name } = element;
    if (element.type === TYPE.literal) return literal(name);
    if (element.type === TYPE.tag) return inStyle(name, sequence(element.children, count));
    placeholders.add(name);
    const value = (values: Values): TextPiece => given(values, name);
    if (element.type === TYPE.argument) return value;
    if (element.type === TYPE.select) return selection(value, branches(element.options, count));
    if (element.type === TYPE.plural) {
      const rest = (values: Values): number => Number(value(values)) - element.offset;
      return plural(element, locale, rest, branches(element.options, rest));
    }
    if (element.type !== TYPE.number || element.style)
      throw new SyntaxError(`{${name}} can be plain, or a number, plural or select, and no more`);
    const numbers = new Intl.NumberFormat(locale);
    return (values) => numbers.format(Number(value(values)));
  };

  return { pattern: sequence(parsed(text)), placeholders };
}

export function parsed(text: string, options?: { ignoreTag: true }): MessageFormatElement[] {
  try {
    return parse(text, options);
  } catch (error) {
    // The parser's message is a constant, such as "MISSING_OTHER_CLAUSE".
    throw new SyntaxError((error as Error).message.toLowerCase().replaceAll("_", " "));
  }
}

/** The text that stands for some plain words. It leaves alone an apostrophe that starts no quotation, as in "can't". */
export function escaped(plain: string): string {
  return plain.replace(/'*(?:[{}<]'*)+|''+|'(?=[>#|])/g, (run) => {
    const doubled = run.replaceAll("'", "''");
    return doubled.replace(/[{}<].*/, "'$&'");
  });
}

function given(values: Values, name: string): TextPiece {
  const value = values[name];
  if (value === undefined) throw new TypeError(`A sentence was given no value for {${name}}.`);
  return value;
}

/** A placeholder between backticks makes no link, since a player may have written it. */
function literal(words: string): Pattern {
  const { length } = words.split("`");
  const piece = length > 1 && length % 2 === 1 ? prose(words) : words;
  return () => piece;
}

function inStyle(tag: string, inside: Pattern): Pattern {
  const style = STYLES.find((known) => known === tag);
  if (!style) throw new SyntaxError(`<${tag}> is none of the styles ${STYLES.join(", ")}`);
  return (values, reader) => styled(style, [inside(values, reader)]);
}

function selection(value: Pattern, options: ReadonlyMap<string, Pattern>): Pattern {
  const keyOf = (piece: TextPiece, reader: Reader): string =>
    typeof piece === "object"
      ? reader.language.genderOf(plainText(fragment(piece, reader)))
      : String(piece);
  return (values, reader) =>
    (options.get(keyOf(value(values, reader), reader)) ?? options.get("other"))?.(values, reader) ??
    "";
}

function plural(
  { offset, pluralType }: PluralElement,
  locale: string,
  count: (values: Values) => number,
  options: ReadonlyMap<string, Pattern>,
): Pattern {
  let rules: Intl.PluralRules | undefined;
  return (values, reader) => {
    rules ??= new Intl.PluralRules(locale, { type: pluralType });
    const amount = count(values);
    const chosen =
      options.get(`=${amount + offset}`) ??
      options.get(rules.select(amount)) ??
      options.get("other");
    return chosen?.(values, reader) ?? "";
  };
}
