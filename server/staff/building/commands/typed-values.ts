import { parseDocument, stringify } from "yaml";
import { refuse } from "../../../engine/core/refusal.ts";
import { cleaned } from "../../../engine/schema/clean.ts";
import { wordsOf } from "../../../engine/words/english.ts";
import { spellYaml } from "../../../features/checking/typed/spell-yaml.ts";
import { type Read, type Spelling, toJsonText } from "../../../features/checking/typed/spelling.ts";

const MAX_KEY_LENGTH = 40;

/** Parses one line of YAML. What it means depends on the field, which `readField` knows. */
export function readValue(typed: string): Read {
  const document = parseDocument(typed, { prettyErrors: false });
  const [fault] = [...document.errors, ...document.warnings];
  const cure = "Close each bracket and quote, and put unusual text in quotes.";
  if (fault) refuse(`That value cannot be read: ${fault.message}. ${cure}`);
  if (document.commentBefore || document.comment || document.contents?.comment)
    refuse("A # starts a comment. Put the text in quotes.");
  spellYaml(document, typed);
  try {
    const spellings: Spelling[] = [];
    const value = JSON.parse(toJsonText(document.toJS({ maxAliasCount: 0 }), spellings));
    return { value, spellings };
  } catch {
    return refuse(`A * starts a YAML alias, which cannot be used here. ${cure}`);
  }
}

/** Text stands as it is typed, unless it is all in double quotes, where \n starts a new line. */
export function readText(typed: string): string {
  return String(/^"([^"\\]|\\.)*"$/.test(typed) ? readValue(typed).value : cleaned(typed)).trim();
}

/** A value on one line, as {@link readValue} reads it. */
export function showValue(value: unknown): string {
  const options = { collectionStyle: "flow", lineWidth: 0, blockQuote: false } as const;
  return stringify(value, {
    ...options,
    flowCollectionPadding: false,
    aliasDuplicateObjects: false,
  }).trim();
}

/** Splits "THING = TEXT" at its first equals sign. */
export function splitAtEquals(args: string): [before: string, after: string | undefined] {
  const at = args.indexOf("=");
  return at < 0 ? [args, undefined] : [args.slice(0, at).trim(), args.slice(at + 1).trim()];
}

/** "The Fox's Den" becomes "fox-den", or if that is taken "fox-den-2". */
export function keyFor(name: string, isTaken: (key: string) => boolean): string {
  const words = wordsOf(name.replace(/^(an?|the) /i, "")).filter((word) =>
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*$/u.test(word),
  );
  const stem = [...words.join("-").normalize("NFC")].slice(0, MAX_KEY_LENGTH).join("") || "place";
  let key = stem;
  for (let number = 2; isTaken(key); number += 1) key = `${stem}-${number}`;
  return key;
}
