import type { CommandContext } from "../../engine/commands/command.ts";
import { splitAt } from "../../engine/commands/parser.ts";
import type { Part } from "../../engine/core/part.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { smallWords } from "../../engine/words/language.ts";
import { findPart } from "../matching/find-part.ts";

/** The part that some words name, if they do. Any refusal is left to the command that they were meant for. */
export function meantPart(actor: Thing, typed: string | undefined): Part | undefined {
  try {
    return typed === undefined ? undefined : findPart(actor, typed);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function splitArgs(
  { world, args }: CommandContext,
  ...english: string[]
): ReturnType<typeof splitAt> {
  return splitAt(args, smallWords(languageOf(world), ...english));
}
