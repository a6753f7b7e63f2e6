import { plainText, type Span, type Style } from "hearthwild/protocol";
import type { Part } from "./part.ts";
import type { Thing } from "./thing.ts";

/** The texts of a Thing that an author can colour. */
export type ColouredField = "name" | "description" | "presence";

/** The group of a template's values that has those texts as spans. A Thing's own wording is always plain. */
export const COLOURING = "colouring";

/**
 * Gives some words their author's colours, as far as they hold a Thing's name, description or
 * presence as it was written. So a disguise, and a text that play has set, stay plain.
 *
 * @example
 * ```ts
 * actor.tell(inColour(thing, "description", descriptionFor(actor, thing)));
 * ```
 */
export function inColour(thing: Thing | Part, field: ColouredField, shown: string): Span[] {
  const spans = colouringOf(thing, field);
  // A name may have been given a capital.
  const start = spans ? shown.toLowerCase().indexOf(plainText(spans).toLowerCase()) : -1;
  if (!spans || start < 0) return [shown];
  let end = start;
  const coloured = spans.map((span): Span => {
    const text = shown.slice(end, end + plainText([span]).length);
    end += text.length;
    return typeof span === "string" ? text : { ...span, text };
  });
  return [shown.slice(0, start), ...coloured, shown.slice(end)].filter((span) => span !== "");
}

/** The colour of the longest coloured piece of a Thing's name. In a sentence, a name is one span. */
export function colourOfName(thing: Thing): Style | undefined {
  const spans = colouringOf(thing, "name");
  if (!spans || plainText(spans) !== thing.name) return undefined;
  const coloured = spans.filter((span) => typeof span !== "string");
  return coloured.sort((a, b) => b.text.length - a.text.length)[0]?.style;
}

function colouringOf(thing: Thing | Part, field: ColouredField): readonly Span[] | undefined {
  return thing.template.values[COLOURING]?.[field] as readonly Span[] | undefined;
}
