import { defineEvent, defineRequest } from "../core/events.ts";
import { tellReason } from "../core/reasons.ts";
import { type Refusal, refuse } from "../core/refusal.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import { tryDeed } from "./attempt.ts";
import type { Command, CommandContext, Conversation } from "./command.ts";
import { ExitVerbs } from "./exit-verbs.ts";
import { FindOffer } from "./offers.ts";
import { untilRefused } from "./outlast-refusal.ts";
import { parseLine } from "./parser.ts";
import { commandsOf, type FoundCommand, type PickOffered } from "./registry.ts";
import type { Role } from "./roles.ts";
import { runWrapped } from "./wrappers.ts";

/** Asks the actor whether a command may run, so that a ruleset can hold back someone who is asleep or stunned. */
export const Commanding = defineRequest<{
  readonly actor: Thing;
  readonly command: Command;
  readonly args: string;
}>("commanding");

/**
 * A player has typed a line, or `doAs` has given one to any character, and it has not been matched to
 * a command yet. Only modules hear of it.
 */
export const Typed = defineEvent<{
  readonly actor: Thing;
  /** The first word, as it was typed. */
  readonly verb: string;
  readonly args: string;
  /** Says that the line has been dealt with, so that no command runs. */
  readonly handled: () => void;
}>("typed");

type RunLine = (line: string) => Conversation | undefined;

/** Stands around each line, to read it in the light of those before it. */
export const AroundLine = defineService<
  (actor: Thing, line: string, run: RunLine) => Conversation | undefined
>(() => (_actor, line, run) => run(line));

/** Runs one line within the current turn. @returns what the command wants to do after the turn. */
export function runCommand(actor: Thing, role: Role, line: string): Conversation | undefined {
  const { world } = actor;
  const refused = (refusal: Refusal, hasLeftTraces: boolean): undefined => {
    if (!hasLeftTraces) throw refusal;
    tellReason(actor, refusal.said);
  };
  // What stands around the line sees a refusal first, since it may ask a question in its place.
  const around = world.use(AroundLine);
  return untilRefused(
    world,
    (noting) => around(actor, line, (meant) => noting(() => runLine(actor, role, meant))),
    refused,
  );
}

/**
 * Has a character, played or not, do what a line says, as part of this turn. It has a plain player's
 * rights whoever it is, and is asked no questions.
 * @returns the reason, if the command was refused and taken back.
 *
 * @example
 * ```ts
 * if (doAs(actor, "open gate") === undefined) doAs(actor, "north");
 * ```
 */
export function doAs(character: Thing, line: string): string | undefined {
  return tryDeed(character.world, () => void runLine(character, "player", line));
}

function runLine(actor: Thing, role: Role, line: string): Conversation | undefined {
  const { world } = actor;
  const [typed, rest] = parseLine(line, commandsOf(world));
  if (typed === "" || !actor.parent || isHandledByModule(actor, typed, rest)) return undefined;
  // Only now, since a module may have moved them.
  const room = actor.parent;
  if (!room) return undefined;

  const { command, verb, args, source } =
    exitMeant(actor, role, line) ?? understand(actor, role, typed, rest);
  let next: Conversation | undefined;
  const converse = (conversation: Conversation): void => {
    next = conversation;
  };
  const context: CommandContext = { world, actor, room, verb, args, source, converse };
  performIfAllowed(command, context);
  return next;
}

function isHandledByModule(actor: Thing, verb: string, args: string): boolean {
  const { events } = actor.world;
  let isHandled = false;
  const handled = (): void => {
    isHandled = true;
  };
  if (events.isHeard(Typed)) events.publish(Typed, { actor, verb, args, handled }, []);
  return isHandled;
}

function performIfAllowed(command: Command, context: CommandContext): void {
  const { actor, args } = context;
  const refusal = actor.request(Commanding, { actor, command, args });
  if (refusal !== undefined) refuse(refusal);
  perform(command, context);
}

/** Runs the command of a verb within one that is running. It is `handOn` for those who know the role. */
export function runVerb(context: CommandContext, role: Role, verb: string, args = ""): void {
  const { command, ...meant } = understand(context.actor, role, verb, args);
  performIfAllowed(command, { ...context, ...meant });
}

type Understood = FoundCommand & Pick<CommandContext, "args" | "source">;

function exitMeant(actor: Thing, role: Role, line: string): Understood | undefined {
  const { world } = actor;
  const found = world
    .use(ExitVerbs)
    .read(actor, line, (typed) => commandsOf(world).claimOn(typed, role, pickFor(actor, "")));
  return found && { ...found, source: actor };
}

function pickFor(actor: Thing, args: string): PickOffered {
  return (offered) => actor.world.use(FindOffer)(actor, offered, args)?.command;
}

function understand(actor: Thing, role: Role, typed: string, args: string): Understood {
  const findOffer = actor.world.use(FindOffer);
  const exits = (): readonly string[] => actor.world.use(ExitVerbs).seenBy(actor);
  const { command, verb } = commandsOf(actor.world).find(typed, role, pickFor(actor, args), exits);
  const source = (command.offeredBy && findOffer(actor, [command], args)?.source) || actor;
  return { command, verb, args, source };
}

function perform(command: Command, context: CommandContext): void {
  passGuards(command, context);
  runWrapped(commandsOf(context.world).wrappersOf(command.name), context, (changed) => {
    if (changed.args !== context.args) passGuards(command, changed);
    return context.world.agency.as(context.source, () => command.run(changed));
  });
}

function passGuards({ guards }: Command, context: CommandContext): void {
  for (const guard of guards ?? []) {
    const refusal = guard(context);
    if (refusal !== undefined) refuse(refusal);
  }
}
