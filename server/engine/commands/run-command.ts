import { defineRequest } from "../core/events.ts";
import { refuse } from "../core/refusal.ts";
import { synchronous } from "../core/synchronous.ts";
import type { Thing } from "../core/thing.ts";
import type { Command, CommandContext, Conversation } from "./command.ts";
import { parseLine } from "./parser.ts";
import { Commands } from "./registry.ts";
import type { Role } from "./roles.ts";

/** Asks the actor whether a command may run, so that a ruleset can hold back someone who is asleep or stunned. */
export const Commanding = defineRequest<{
  readonly actor: Thing;
  readonly command: Command;
  readonly args: string;
  /** Gives the command other arguments, so that a ruleset can teach it words of its own. */
  readonly rewrite: (args: string) => void;
}>("commanding");

/** Runs one line within the current turn. @returns what the command wants to do after the turn. */
export function runCommand(actor: Thing, role: Role, line: string): Conversation | undefined {
  const { world, parent: room } = actor;
  const commands = world.use(Commands);
  let [typed, args] = parseLine(line, commands);
  if (typed === "" || !room) return undefined;

  const { command, verb } = commands.find(typed, role);
  let next: Conversation | undefined;
  const converse = (conversation: Conversation): void => {
    next = conversation;
  };
  const rewrite = (rewritten: string): void => {
    args = rewritten;
  };
  let refusal = actor.request(Commanding, { actor, command, args, rewrite });
  const context: CommandContext = { world, actor, room, verb, args, converse };
  for (const guard of command.guards ?? []) refusal ??= guard(context);
  if (refusal !== undefined) refuse(refusal);
  synchronous(command.run(context));
  return next;
}
