import { DIRECTIONS } from "hearthwild/protocol";
import type { Json } from "../../../../shared/editor/values.ts";
import type { SchemaPlace } from "../../schema/schema-place.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { wordAt } from "./places.ts";
import { type Grammar, parse } from "./read-yaml.ts";

export interface Suggestion {
  readonly label: string;
  readonly info?: string;
  /** Of a key, what follows it. */
  readonly sequel?: "colon" | "map" | "list" | "code";
}

/** What may be typed at the caret, in place of the text since `from`. */
export interface Offer {
  readonly from: number;
  readonly suggestions: readonly Suggestion[];
  /** The place, which may want a reference or code. */
  readonly shape: SchemaPlace;
  readonly isKey: boolean;
}

const PROBE = "PROBE";

/** Half a word seldom parses, so this parses the text with a whole one in its place. */
export function suggest(text: string, caret: number, grammar: Grammar): Offer | undefined {
  const line = text.slice(text.slice(0, caret).lastIndexOf("\n") + 1, caret);
  const from = caret - (/[\p{L}\p{N}_./-]*$/u.exec(line.replace(/^ *-$/, ""))?.[0].length ?? 0);
  const rest = text.slice(caret).replace(/^[\p{L}\p{N}_./-]*/u, "");
  const hasColon = rest.startsWith(":");
  const startsLine = line.slice(0, line.length - (caret - from)).trim() === "";
  const probed = `${text.slice(0, from)}${PROBE}${startsLine && /^ *(\n|$)/.test(rest) ? ":" : ""}${rest}`;
  const document = parse(probed);
  const word = wordAt(document, from + 1);
  if (!word) return undefined;
  const value = looseValue(() => document.toJS());
  const path = word.isKey ? word.path.slice(0, -1) : word.path;
  const shape = grammar.shape.at(value, path);
  const offer = { from, shape, isKey: word.isKey };
  if (word.from !== from) return shape.hint("isCode") ? { ...offer, suggestions: [] } : undefined;

  const mayBeKey = word.isKey || /(^|\s)- +$/.test(text.slice(caret - line.length, from));
  const attributes = shape.hint("holdsAttributes") ? Object.keys(grammar.attributes) : [];
  const usualKeys = path.join() === "exits" ? DIRECTIONS : attributes;
  const keys = mayBeKey ? keysOf(shape, valueAt(value, path), usualKeys) : [];
  const suggestions = [
    ...(word.isKey ? [] : valuesOf(shape)),
    ...keys.map((key) => (hasColon ? { ...key, sequel: undefined } : key)),
  ];
  return { ...offer, suggestions };
}

/** As much as can be made of a text that may have slips. */
export function looseValue(read: () => Json): Json | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function keysOf(
  shape: SchemaPlace,
  holder: Json | undefined,
  usual: readonly string[],
): Suggestion[] {
  const fields = new Set([
    ...shape.formsFor(holder).flatMap(({ properties = {} }) => Object.keys(properties)),
    ...valuesOf(shape.keys).map(({ label }) => label),
    ...usual,
  ]);
  return [...fields].flatMap((label): Suggestion[] => {
    const inner = shape.child(holder, label);
    const isThere = isMap(holder) && Object.hasOwn(holder, label);
    if (isThere || inner.forms.length === 0 || inner.hint("isServers")) return [];
    return [
      {
        label,
        info:
          inner.forms.length > 1 && inner.forms.every((form) => "const" in form)
            ? undefined
            : inner.description,
        sequel: sequelOf(inner),
      },
    ];
  });
}

function sequelOf(shape: SchemaPlace): Suggestion["sequel"] {
  if (shape.hint("isCode")) return "code";
  const type = shape.forms[0]?.type;
  return type === "object" ? "map" : type === "array" ? "list" : "colon";
}

function valuesOf({ forms }: SchemaPlace): Suggestion[] {
  const all = forms.flatMap((form): Suggestion[] => {
    if ("const" in form) return [{ label: String(form.const), info: form.description }];
    const values = form.enum ?? (form.type === "boolean" ? [true, false] : []);
    return values.map((value) => ({ label: String(value) }));
  });
  return [...new Map(all.map((each) => [each.label, each])).values()];
}
