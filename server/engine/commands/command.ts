import type { BehaviorType } from "../core/behavior-type.ts";
import type { Dialog } from "../core/outside.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import type { Message } from "../words/phrase.ts";
import type { Role } from "./roles.ts";

/** The part of a command that runs after its turn, and so may ask questions and `await`. */
export type Conversation = (dialog: Dialog) => Promise<void>;

/** What a command's guards and its `run` are given. */
export interface CommandContext {
  readonly world: World;
  /** The character who typed it. */
  readonly actor: Thing;
  /** Where the actor is, which is the actor's `parent`. */
  readonly room: Thing;
  /** The verb in full, however it was shortened. */
  readonly verb: string;
  /** The rest of the line, trimmed. */
  readonly args: string;
  /** The Thing that offers the command, if it has `offeredBy`. For any other command, it is the actor. */
  readonly source: Thing;
  /** Carries on once this turn is saved, for questions and slow work. */
  readonly converse: (conversation: Conversation) => void;
}

/** A check that runs before a command. @returns the refusal, if the command may not run. */
export type Guard = (context: CommandContext) => Message | undefined;

/** A verb that players can type, with its help and its code. */
export interface Command {
  /** The verb. Players may shorten it, unless it is `exact`. */
  readonly name: string;
  /** Other verbs for it. One may be two words: "pick up". */
  readonly aliases?: readonly string[];
  /** How to type it, with CAPITALS for what the player fills in. */
  readonly usage?: string | readonly string[];
  /** The text that `help` shows. What stands in backticks can be clicked. */
  readonly help: string;
  /** The heading that `help` lists it under. */
  readonly topic?: string;
  /** The lowest role that may use it. By default, anyone may. */
  readonly role?: Role;
  /** It must be typed in full, because a slip would be costly. */
  readonly exact?: boolean;
  /**
   * Lets an `exact` command be shortened after all, as far as these letters, if they can mean no other
   * command. So hundreds of rare commands, such as socials, take no abbreviation from common ones.
   */
  readonly shortest?: string | undefined;
  /**
   * It is left out of a game in which another command has its name for a verb, whichever module
   * comes first. It also yields its aliases and its abbreviations to the others.
   */
  readonly givesWay?: boolean;
  /** Those nearby notice nothing of it but any words that it speaks, so it does not give away someone who hides. */
  readonly quiet?: boolean;
  /** The lists in `help` leave it out, because it is one of many that some other command lists. */
  readonly unlisted?: boolean;
  /**
   * Makes it a command of the Things that have this behavior, or are of this kind or trait. It
   * exists only in such a room, or beside or holding such a Thing, and there hides any other of its verb.
   */
  readonly offeredBy?: BehaviorType | string;
  /** Checked in order before `run`. The first refusal ends the command. */
  readonly guards?: readonly Guard[];
  /** Runs as one turn. To say no and change nothing, call `refuse`. */
  readonly run: (context: CommandContext) => void;
}

/**
 * Runs in place of a command, once its guards have passed. `next` runs the command itself, if need be
 * with other arguments: `next({ args: "all" })`.
 */
export type Wrapper = (
  context: CommandContext,
  next: (changes?: { readonly args: string }) => void,
) => void;

/** A page of `help` that belongs to no command. */
export interface HelpTopic {
  readonly name: string;
  /** The lowest role that may read it. */
  readonly role?: Role;
  readonly text: string;
  /** Its text goes after that of the earlier topic of this name, and does not replace it. */
  readonly continues?: boolean;
}

export const HelpTopics = defineService((): ReadonlyMap<string, HelpTopic> => new Map());

/**
 * Defines a verb that players can type. Name the result in a module's `commands`.
 *
 * @example
 * ```ts
 * const wave = defineCommand({
 *   name: "wave",
 *   help: "Waves to the room.",
 *   run: ({ actor }) => act(actor, "You wave.", text`${actor} waves.`),
 * });
 * ```
 */
export function defineCommand(command: Command): Command {
  return command;
}
