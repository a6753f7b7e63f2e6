import { type CommandContext, languageOf, meantBy, type World } from "hearthwild";

/** One of a command's forms, which gets the words after its own. */
export type Step<Context = CommandContext> = (context: Context, typed: string) => void;

/** Each step with the English words for it. */
export type Steps<Context = CommandContext> = readonly (readonly [
  readonly string[],
  Step<Context>,
])[];

export function stepFor<Context>(
  world: World,
  steps: Steps<Context>,
  word: string,
): Step<Context> | undefined {
  return steps.find(([words]) => meantBy(languageOf(world), word, words))?.[1];
}

/** Reads "3", "#3" or "3.". */
export function numberIn(typed: string): number | undefined {
  const [, figures] = /^#?(\d{1,9})\.?$/.exec(typed) ?? [];
  return figures === undefined ? undefined : Number(figures);
}
