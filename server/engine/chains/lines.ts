import type { Span } from "hearthwild/protocol";
import { unseenSays } from "../core/names.ts";
import { plainWords } from "../core/readers.ts";
import { asReason } from "../core/reasons.ts";
import type { Thing } from "../core/thing.ts";
import { asList, LONGEST, oneOrMany, wording } from "../schema/marks.ts";
import type { Reader } from "../words/phrase.ts";
import { Phrase } from "../words/phrase.ts";
import { defineSentences } from "../words/sentences.ts";
import { prose } from "../words/spans.ts";
import type { HandlerContext } from "./handler.ts";

export const lineSays = defineSentences("line", {
  part: "{whole}'s {part}",
  unpaid: "You cannot afford that.",
});

/** The schema of a handler's words: one line, or a list for `pickMessage`. */
export const lineChoices = oneOrMany(wording(LONGEST.text, ["actor", "self", "item"])).describe(
  "The words, or a list to pick from. {actor}, {self} and {item} stand for names",
);

/**
 * Picks one of an author's lines, and fills in its names as each reader knows them. `shape` makes
 * spans of the filled line: by default, what stands in backticks can be clicked.
 */
export function pickMessage(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
  shape: (line: string) => Span[] = prose,
): Span[] {
  const { world, actor, self, part, item } = context;
  const line = (world.random.pick(asList(choices)) ?? "").trim();
  const cast = { actor, self, item };
  const named = (thing: Thing | undefined, reader: Reader): string =>
    thing
      ? reader.language.definite(reader.aliasOf(thing) ?? thing.name)
      : plainWords(world, unseenSays.character());
  const filled = (reader: Reader): string =>
    line.replace(/\{(actor|self|item)\}/g, (_, role: keyof typeof cast) =>
      role === "self" && part
        ? plainWords(world, lineSays.part({ whole: named(self, reader), part: part.label }))
        : named(cast[role], reader),
    );
  return [new Phrase((reader) => shape(filled(reader)))];
}

/** As `pickMessage`, for a plain string. Its names are the true ones, unless it is told just as it is. */
export function pickLine(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
): string {
  return asReason(
    context.world,
    pickMessage(context, choices, (line) => [line]),
  );
}
