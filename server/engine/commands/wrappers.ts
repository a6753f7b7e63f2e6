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
    const { args, actor, room } = { ...context, ...changes };
    // Another actor or room would not have passed the guards.
    const isElsewhere = actor !== context.actor || room !== context.room;
    if (typeof changes !== "object" || typeof args !== "string" || isElsewhere)
      throw new TypeError('`next` can change only the arguments, as in `next({ args: "all" })`.');
    if (context.world.journal.turn !== turn)
      throw new Error("Call `next` before the wrapper returns, since a command is one turn.");
    runWrapped(wrappers.slice(1), { ...context, args }, run);
  };
  synchronous(outermost ? outermost(context, next) : run(context));
}
