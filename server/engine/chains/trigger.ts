import type { Way } from "hearthwild/protocol";
import type { BehaviorType } from "../core/behavior-type.ts";
import { defineEvent, type Listen } from "../core/events.ts";
import type { Part } from "../core/part.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { Message } from "../words/phrase.ts";
import type { Binding } from "./binding.ts";

/** What a chain is told of the event that set it off. */
export interface TriggerOccasion {
  /** Whoever caused it. */
  readonly actor?: Thing;
  /** The Thing that was given, used or otherwise handled. */
  readonly item?: Thing;
  /** What was said. */
  readonly words?: string;
  readonly direction?: Way;
  /** Present if the event is a request. */
  readonly cancel?: (reason: Message) => void;
}

/** Something that world files can bind to with `on:`. */
export interface Trigger {
  /** What world files write after `on:`. */
  readonly name: string;
  /** One line for builders, shown by editors. */
  readonly summary: string;
  /** Says which events fire whose chains. `fire` runs a Thing's with those of its parts, or one part's, and says whether any binding applied. */
  readonly listen?: (
    on: Listen,
    fire: (self: Thing | Part, occasion: TriggerOccasion) => boolean,
  ) => void;
  /** The end of a Thing's chain, after its own bindings. */
  readonly defaults?: (self: Thing) => readonly Binding[];
  /** Added to each Thing that has a binding for this trigger. */
  readonly behavior?: BehaviorType;
  /** @internal A binding that is undone ends the chain, as if it had `stop`. */
  readonly stopsWhenUndone?: boolean;
}

/**
 * Defines something that world files can bind to with `on`. Name the result in a module's
 * `triggers`.
 *
 * @example
 * ```ts
 * const removed = defineTrigger({
 *   name: "removed",
 *   summary: "Someone has taken it off",
 *   listen: (on, fire) => on(Unworn, ({ actor, item }) => fire(item, { actor, item })),
 * });
 * ```
 */
export function defineTrigger(trigger: Trigger): Trigger {
  return trigger;
}

/** A trigger has fired on a Thing, whose chain is about to run, if it has one. Only modules hear of it. */
export const Triggered = defineEvent<{
  /** Its name, as world files write it after `on:`. */
  readonly trigger: string;
  readonly self: Thing;
  readonly occasion: TriggerOccasion;
  /** Leaves the Thing's chain out, and counts as a binding that applied. */
  readonly handled: () => void;
}>("triggered");

export const Triggers = defineService((): ReadonlyMap<string, Trigger> => new Map());
