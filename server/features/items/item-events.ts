import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";

export interface ItemHandling {
  readonly actor: Thing;
  readonly item: Thing;
}

/** Tells the item and then the actor. */
export const Taken = defineEvent<ItemHandling>("taken");
/** Tells the item and then the actor. */
export const Dropped = defineEvent<ItemHandling>("dropped");
/** Asks the item and then the actor. */
export const Wearing = defineRequest<ItemHandling>("wearing");
/** Tells the item and then the actor. */
export const Worn = defineEvent<ItemHandling>("worn");
/** However it came off: removed, dropped, given, sold or destroyed. Tells the item and then the actor. */
export const Unworn = defineEvent<ItemHandling>("unworn");
/** Tells the door or container, which is `item`, and then the actor. */
export const Opened = defineEvent<ItemHandling>("opened");

/** Tells the item and then the actor. A handler that makes something happen calls `handled`. */
export const Used = defineEvent<
  ItemHandling & { readonly target?: Thing; readonly handled: () => void }
>("used");

/** Tells the receiver. `actor` is the giver. */
export const Offered = defineEvent<ItemHandling & { readonly receiver: Thing }>("offered");
/** Tells the receiver. `actor` is the giver. */
export const Received = defineEvent<ItemHandling & { readonly receiver: Thing }>("received");
