import { z } from "zod";
import { asList, oneOrMany } from "../schema/marks.ts";
import { say } from "../speech/speech.ts";
import { definite } from "../text/english.ts";
import { prose } from "../text/text.ts";
import type { HandlerContext } from "./handler.ts";

/** The schema of a handler's words: one line, or a list for `pickLine`. */
export const lineChoices = oneOrMany(z.string()).describe(
  "The words, or a list to pick from. {actor}, {self} and {item} stand for names",
);

/** Picks one of an author's lines, and fills in its names. */
export function pickLine(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
): string {
  const line = context.world.random.pick(asList(choices)) ?? "";
  return line
    .trim()
    .replace(/\{(actor|self|item)\}/g, (_, role: "actor" | "self" | "item") =>
      definite(context[role]?.name ?? "someone"),
    );
}

/** Has the chain's own Thing say an author's line, with its backticks as links. */
export function sayLine(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
): void {
  const line = pickLine(context, choices);
  say(context.self, line.replaceAll("`", ""), prose(`"${line}"`, "speech"));
}
