import { synchronous } from "../core/synchronous.ts";
import type { CommandContext, Wrapper } from "./command.ts";

/** Runs the first wrapper, whose `next` runs the rest, and at last `run`. */
export function runWrapped(
  wrappers: readonly Wrapper[],
  context: CommandContext,
  run: (context: CommandContext) => void,
): void {
  const [outermost] = wrappers;
  const turn = context.world.journal.turn;
  const next = (changes: Partial<CommandContext> = {}): void => {
    if (typeof changes !== "object")
      throw new TypeError('`next` takes changes to the context, as in `next({ args: "all" })`.');
    if (context.world.journal.turn !== turn)
      throw new Error("Call `next` before the wrapper returns, since a command is one turn.");
    runWrapped(wrappers.slice(1), { ...context, ...changes }, run);
  };
  synchronous(outermost ? outermost(context, next) : run(context));
}
