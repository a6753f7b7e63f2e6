import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";

export interface Handling {
  readonly actor: Thing;
  readonly item: Thing;
}

/** Tells the item and then the actor. */
export const Taken = defineEvent<Handling>("taken");
/** Tells the item and then the actor. */
export const Dropped = defineEvent<Handling>("dropped");
/** Asks the item and then the actor. */
export const Wearing = defineRequest<Handling>("wearing");
/** Tells the item and then the actor. */
export const Worn = defineEvent<Handling>("worn");
/** However it came off: removed, dropped, given, sold or destroyed. Tells the item and then the actor. */
export const Unworn = defineEvent<Handling>("unworn");
/** Tells the door or container, which is `item`, and then the actor. */
export const Opened = defineEvent<Handling>("opened");

/** Tells the item and then the actor. A handler that makes something happen calls `handled`. */
export const Used = defineEvent<
  Handling & { readonly target?: Thing; readonly handled: () => void }
>("used");

/** Tells the receiver. `actor` is the giver. */
export const Offered = defineEvent<Handling & { readonly receiver: Thing }>("offered");
/** Tells the receiver. `actor` is the giver. */
export const Received = defineEvent<Handling & { readonly receiver: Thing }>("received");
