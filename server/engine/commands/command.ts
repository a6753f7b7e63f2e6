import type { Dialog } from "../core/outside.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import type { Role } from "./roles.ts";

export type Conversation = (dialog: Dialog) => Promise<void>;

export interface CommandContext {
  readonly world: World;
  readonly actor: Thing;
  readonly room: Thing;
  /** The verb in full, however it was shortened. */
  readonly verb: string;
  /** The rest of the line, trimmed. */
  readonly args: string;
  /** Carries on once this turn is saved, for questions and slow work. */
  readonly converse: (conversation: Conversation) => void;
}

/** A precondition. @returns the refusal, if it is not met. */
export type Guard = (context: CommandContext) => string | undefined;

export interface Command {
  readonly name: string;
  /** Other verbs for it. One may be two words: "pick up". */
  readonly aliases?: readonly string[];
  /** How to type it, with CAPITALS for what the player fills in. */
  readonly usage?: string | readonly string[];
  /** What stands in backticks can be clicked. */
  readonly help: string;
  /** The heading that `help` lists it under. */
  readonly topic?: string;
  readonly role?: Role;
  /** It must be typed in full, because a slip would be costly. */
  readonly exact?: boolean;
  readonly guards?: readonly Guard[];
  /** Runs as one turn. To say no and change nothing, call `refuse`. */
  readonly run: (context: CommandContext) => void;
}

/** A page of `help` that belongs to no command. */
export interface HelpTopic {
  readonly name: string;
  readonly role?: Role;
  readonly text: string;
  /** Its text goes after that of the earlier topic of this name, and does not replace it. */
  readonly continues?: boolean;
}

export const HelpTopics = defineService((): ReadonlyMap<string, HelpTopic> => new Map());

/** Name the result in a module's `commands`. */
export function defineCommand(command: Command): Command {
  return command;
}
