import type { CommandContext } from "../../engine/commands/command.ts";
import { runVerb } from "../../engine/commands/run-command.ts";
import { roleOf } from "./roles.ts";

/**
 * Runs another command as part of this one, with its guards and whatever the game has changed in it.
 * `Commanding` is asked about it, so it is no way round a listener that forbids it.
 *
 * @example
 * ```ts
 * const pocket = defineCommand({
 *   name: "pocket",
 *   help: "Takes something.",
 *   run: (context) => handOn(context, "get", context.args),
 * });
 * ```
 */
export function handOn(context: CommandContext, verb: string, args = ""): void {
  runVerb(context, roleOf(context.actor), verb, args);
}
