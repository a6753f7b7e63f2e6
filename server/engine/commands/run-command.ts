import { defineRequest } from "../core/events.ts";
import { refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import type { Command, CommandContext, Conversation } from "./command.ts";
import { FindOffer } from "./offers.ts";
import { parseLine } from "./parser.ts";
import { Commands, type PickOffered } from "./registry.ts";
import type { Role } from "./roles.ts";
import { runWrapped } from "./wrappers.ts";

/** Asks the actor whether a command may run, so that a ruleset can hold back someone who is asleep or stunned. */
export const Commanding = defineRequest<{
  readonly actor: Thing;
  readonly command: Command;
  readonly args: string;
}>("commanding");

/** Runs one line within the current turn. @returns what the command wants to do after the turn. */
export function runCommand(actor: Thing, role: Role, line: string): Conversation | undefined {
  const { world, parent: room } = actor;
  const commands = world.use(Commands);
  const [typed, args] = parseLine(line, commands);
  if (typed === "" || !room) return undefined;

  const findOffer = world.use(FindOffer);
  const pick: PickOffered = (offered) => findOffer(actor, offered, args)?.command;
  const { command, verb } = commands.find(typed, role, pick);
  const source = (command.offeredBy && findOffer(actor, [command], args)?.source) || actor;
  let next: Conversation | undefined;
  const converse = (conversation: Conversation): void => {
    next = conversation;
  };
  const context: CommandContext = { world, actor, room, verb, args, source, converse };
  const refusal = actor.request(Commanding, { actor, command, args });
  if (refusal !== undefined) refuse(refusal);
  passGuards(command, context);
  runWrapped(commands.wrappersOf(command.name), context, (changed) => {
    if (changed.args !== args) passGuards(command, changed);
    return command.run(changed);
  });
  return next;
}

function passGuards({ guards }: Command, context: CommandContext): void {
  for (const guard of guards ?? []) {
    const refusal = guard(context);
    if (refusal !== undefined) refuse(refusal);
  }
}
