import type { Span, Style } from "hearthwild/protocol";
import { inColour } from "../../engine/core/colouring.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled } from "../../engine/words/spans.ts";

/** A Thing's name in its author's colours, and otherwise in `style`. */
export function headingOf(thing: Thing, name: string, style: Style): Span[] {
  const spans = inColour(thing, "name", name);
  // Clients know a title by its first span.
  const opened = typeof spans[0] === "string" ? spans : ["", ...spans];
  return opened.map((span) => (typeof span === "string" ? styled(style, span) : span));
}
