import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { isMap } from "../values/paths.ts";

const NAMING_FIELDS = ["title", "name"];
const LONGEST_SUMMARY = 160;

/** "Max weight" for `maxWeight`. */
export function inWords(field: string): string {
  const words = field.replace(/(?<=\p{Ll})\p{Lu}/gu, (first) => ` ${first.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
}

/** "Step" for "Steps". Undefined if the label is no plain plural. */
export function singularOf(label: string): string | undefined {
  return /[^isuy]s$/.test(label) && !label.endsWith("ies") ? label.slice(0, -1) : undefined;
}

/** A value on one line. */
export function summaryOf(value: Json | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.slice(0, 8).map(summaryOf).join(", ");
  if (!isMap(value)) return String(value ?? "").slice(0, LONGEST_SUMMARY);
  const fields = Object.entries(value).map(([field, inner]) => {
    const words = summaryOf(inner);
    const isPlain = isMap(inner) ? field === "with" : field === "text" || field === "description";
    return isPlain ? words : words ? `${field}: ${words}` : field;
  });
  return fields.filter(Boolean).join(" · ").slice(0, LONGEST_SUMMARY);
}

/** What a card says of a map. Without a name, it goes by its first required text, or else by its first word. */
export function headingOf(
  value: Json | undefined,
  { required = [] }: Schema = {},
): { title?: string; summary: string } {
  if (!isMap(value)) return { summary: summaryOf(value) };
  const naming = [...NAMING_FIELDS, ...required];
  const field = [...naming, ...Object.keys(value)].find((each) => {
    const text = value[each];
    return typeof text === "string" && (naming.includes(each) || /^\S{1,40}$/.test(text));
  });
  if (field === undefined) return { summary: summaryOf(value) };
  const { [field]: title, ...rest } = value;
  return { title: summaryOf(title), summary: summaryOf(rest) };
}
