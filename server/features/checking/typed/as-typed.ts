import type { z } from "zod";
import { type Json, valueAt } from "../../../engine/core/json.ts";
import type { Path } from "../../../engine/schema/conform.ts";
import { marks } from "../../../engine/schema/marks.ts";
import { unwrap } from "../../../engine/schema/shapes.ts";
import { inQuotes } from "./in-quotes.ts";
import { formsOf, isTextForm, schemaAt } from "./schema-at.ts";
import type { Cut, Read, Spelling } from "./spelling.ts";

/** The `type` that an attribute is declared with. */
export type AttributeTypes = (name: string) => string | undefined;

export interface Reader {
  readonly schema: z.ZodType | undefined;
  readonly attributeTypes: AttributeTypes;
  /** Told of each text that YAML may have cut or swallowed. */
  warn?(path: Path, message: string): void;
}

const CUTS: Readonly<Record<Cut, (whole: string) => string>> = {
  comment: (whole) =>
    `YAML takes all from the # on for a comment, and leaves it out of the text. To keep it, ${inQuotes(whole)}. If it is a comment, give it a line of its own.`,
  anchor: (whole) =>
    `YAML takes "${whole.split(" ")[0]}" for an anchor, and leaves it out of the text. To keep it, ${inQuotes(whole)}. Otherwise remove it, since no alias uses it.`,
  tag: (whole) =>
    `YAML takes the first ! for a tag, and leaves it out of the text. To keep it, ${inQuotes(whole)}.`,
  comma: (whole) =>
    `Between brackets, YAML ends this text at its comma. To keep it whole, ${inQuotes(whole)}. If it does end there, put just that much in quotes.`,
};

/** Puts back what was typed, wherever the schema wants text and the parser gave something else. It changes `value`. */
export function asTyped({ value, spellings }: Read, reader: Reader): Json {
  const root = { value };
  for (const spelling of spellings) {
    const { path, text } = spelling;
    const field = schemaAt(reader.schema, value, path);
    if (!field) continue;
    const warning = cutWarning(field, spelling, value, reader);
    if (warning) reader.warn?.(path, warning);
    if (text === undefined || !wantsText(field, spelling, value, reader)) continue;
    // Programs write this for a field that they leave empty.
    if (valueAt(value, path) === null && typeof path.at(-1) === "string" && isOptional(field)) {
      if (!field.safeParse(null).success) reader.warn?.(path, nullWarning(text));
    } else {
      const holder = path.length > 0 ? valueAt(value, path.slice(0, -1)) : root;
      Object.defineProperty(holder, path.at(-1) ?? "value", { value: text });
    }
  }
  return root.value;
}

function wantsText(field: z.ZodType, spelling: Spelling, whole: Json, reader: Reader): boolean {
  const { path, text } = spelling;
  const read = valueAt(whole, path);
  const declared = attributeTypeAt(path, whole, reader);
  // Code may compare a symbol with a number.
  if (declared) return declared === "text" || (declared === "symbol" && text !== String(read));
  const forms = formsOf(field);
  const others = forms.filter((form) => !isTextForm(form));
  if (others.some((form) => isScalarForm(form) && form.safeParse(read).success)) return false;
  if (forms.some((form) => isScalarForm(form) && form.safeParse(text).success)) return true;
  // It is at fault either way, and the message should show what was typed.
  return read !== null && forms.some(isTextForm) && !others.some(isScalarForm);
}

function cutWarning(
  field: z.ZodType,
  { path, cut }: Spelling,
  whole: Json,
  reader: Reader,
): string | undefined {
  if (!cut || !takesProse(field, cut.whole)) return undefined;
  if ((attributeTypeAt(path, whole, reader) ?? "text") !== "text") return undefined;
  // A word that is no optional field there gets an error of its own.
  const stray = cut.next && schemaAt(reader.schema, whole, [...path.slice(0, -1), cut.next]);
  return stray && !isOptional(stray) ? undefined : CUTS[cut.by](cut.whole);
}

function nullWarning(text: string): string {
  return `YAML takes ${text} for no value at all. If it is meant as text, ${inQuotes(text)}. Otherwise leave it out.`;
}

function attributeTypeAt(path: Path, whole: Json, reader: Reader): string | undefined {
  if (path.length > 1 && path.at(-2) !== "attributes") return undefined;
  const holder = schemaAt(reader.schema, whole, path.slice(0, -1));
  const { holdsAttributes, testsAttributes } = (holder && marks.get(unwrap(holder))) ?? {};
  return holdsAttributes || testsAttributes
    ? reader.attributeTypes(String(path.at(-1)))
    : undefined;
}

/** Would it take this text as it stands? A name of a definition that has been cut shows by being unknown. */
function takesProse(field: z.ZodType, text: string): boolean {
  return formsOf(field).some(
    (form) => isTextForm(form) && !marks.get(form)?.refersTo && form.safeParse(text).success,
  );
}

function isOptional(field: z.ZodType): boolean {
  return field._zod.optin !== undefined || field.safeParse(null).success;
}

function isScalarForm({ def }: z.ZodType): boolean {
  return !["object", "record", "array", "tuple"].includes(def.type);
}
