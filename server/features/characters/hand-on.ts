import type { CommandContext } from "../../engine/commands/command.ts";
import { runInstead } from "../../engine/commands/run-command.ts";
import { roleOf } from "./roles.ts";

/**
 * Runs another command as part of this one, with its guards and whatever the game has changed in it.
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
  runInstead(context, roleOf(context.actor), verb, args);
}
