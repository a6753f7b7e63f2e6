import { z } from "zod";
import { asList, oneOrMany } from "../schema/marks.ts";
import { definite } from "../text/english.ts";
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
