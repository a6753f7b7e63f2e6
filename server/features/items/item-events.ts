import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import type { Part } from "../../engine/core/part.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** Who did something, and the item that they did it to. */
export interface ItemHandling {
  readonly actor: Thing;
  readonly item: Thing;
}

/**
 * A command is about to do something with an item, or with a door or a lid. Asks the item and then the
 * actor. Unlike `Removing` and `Adding`, it says what was typed, and is not asked when code moves a Thing.
 */
export const Handling = defineRequest<
  ItemHandling & {
    readonly verb: HandlingVerb;
    /** Whom it is given to. */
    readonly receiver?: Thing;
  }
>("handling");

/** The deeds that `Handling` asks about. */
export type HandlingVerb =
  | ("get" | "drop" | "put" | "give" | "wear" | "remove")
  | ("open" | "close" | "lock" | "unlock" | "pick");

/** Asks `Handling`, and refuses if it is cancelled. */
export function askToHandle(actor: Thing, verb: HandlingVerb, item: Thing, receiver?: Thing): void {
  const reason = actor.world.events.request(Handling, { actor, item, verb, receiver }, [
    item,
    actor,
  ]);
  if (reason !== undefined) refuse(reason);
}

/** Someone has picked an item up. Tells the item and then the actor. */
export const Taken = defineEvent<ItemHandling>("taken");
/** Someone has put an item down. Tells the item and then the actor. */
export const Dropped = defineEvent<ItemHandling>("dropped");
/** Someone is about to wear an item. Asks the item and then the actor. */
export const Wearing = defineRequest<ItemHandling>("wearing");
/** Someone has put an item on. Tells the item and then the actor. */
export const Worn = defineEvent<ItemHandling>("worn");
/**
 * An item has come off, whether removed, dropped, given, sold or destroyed. Tells the item and then
 * the actor.
 */
export const Unworn = defineEvent<ItemHandling>("unworn");
/**
 * Someone has opened a door or container, which is `item`, or only a `part` of that. Tells the one
 * that was opened, and then the actor.
 */
export const Opened = defineEvent<ItemHandling & { readonly part?: Part }>("opened");

/**
 * Someone uses an item, perhaps on a `target`. Tells the item and then the actor. A listener that
 * makes something happen calls `handled`.
 */
export const Used = defineEvent<
  ItemHandling & {
    /** Only this part of the item is used, and it is told in the item's place. */
    readonly part?: Part;
    readonly target?: Thing;
    /** The part of the target that the player named. It is told too. */
    readonly targetPart?: Part;
    readonly handled: () => void;
  }
>("used");

/** The actor holds out an item as a gift. Tells the receiver. */
export const Offered = defineEvent<ItemHandling & { readonly receiver: Thing }>("offered");
/** The actor's gift has changed hands. Tells the receiver. */
export const Received = defineEvent<ItemHandling & { readonly receiver: Thing }>("received");
