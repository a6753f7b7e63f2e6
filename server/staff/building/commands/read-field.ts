import { z } from "zod";
import type { Json } from "../../../engine/core/json.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { marks } from "../../../engine/schema/marks.ts";
import { asTyped } from "../../../features/checking/typed/as-typed.ts";
import { formsOf, isTextForm } from "../../../features/checking/typed/schema-at.ts";
import { tellWarning } from "../editing/builders-words.ts";
import { readText, readValue } from "./typed-values.ts";

const IN_SINGLE_QUOTES = /^'([^']|'')*'$/;

/** Reads what is typed for a field, as a world file would have it. Text needs no quotes, and a list no brackets. */
export function readField(actor: Thing, schema: z.ZodType | undefined, typed: string): Json {
  const forms = schema ? formsOf(schema) : [];
  const list = forms.find((form) => form instanceof z.ZodArray);
  const isOnlyText =
    forms.some(isTextForm) && forms.every((form) => isTextForm(form) || form === list);
  if (isOnlyText && !(list && typed.startsWith("[")) && !IN_SINGLE_QUOTES.test(typed)) {
    const text = readText(typed);
    if (!list || !areWords(list)) return text;
  }
  if (!list || /^[[{]/.test(typed)) return readYaml(actor, schema, typed);
  return readYaml(actor, schema, `[${withCommas(list, typed)}]`);
}

/** Reads YAML on one line, and keeps what the schema wants as text just as it was typed. */
export function readYaml(actor: Thing, schema: z.ZodType | undefined, typed: string): Json {
  const attributes = libraryOf(actor.world).catalog.ofType("attribute");
  return asTyped(readValue(typed), {
    schema,
    attributeTypes: (name) => attributes.get(name)?.type,
    warn: (_path, message) => tellWarning(actor, message),
  });
}

/** Quotes each text, so that only a comma parts two of them. Words are parted by spaces too. */
function withCommas(list: z.ZodArray, typed: string): string {
  const [first] = formsOf(list.element);
  if (!first || (/[[{]/.test(typed) && !formsOf(list.element).every(isTextForm))) return typed;
  const item = areWords(list) ? /"(?:[^"\\]|\\.)*"|[^\s,]+/g : /"(?:[^"\\]|\\.)*"|[^\s,][^,]*/g;
  const items = typed.match(item) ?? [];
  return items
    .map((each) => (isTextForm(first) ? JSON.stringify(readText(each)) : each))
    .join(", ");
}

/** Keys and numbers, which can hold no space. */
function areWords({ element }: z.ZodArray): boolean {
  return !formsOf(element).some(
    (form) => isTextForm(form) && !marks.get(form)?.refersTo && form.safeParse("a=b c").success,
  );
}
