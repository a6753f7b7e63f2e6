import { defineEvent, defineRequest } from "../core/events.ts";
import type { Thing } from "../core/thing.ts";

export interface Handling {
  readonly actor: Thing;
  readonly item: Thing;
}

// Each of these reaches the item and then the actor.

export const Taken = defineEvent<Handling>("taken");
export const Dropped = defineEvent<Handling>("dropped");
export const Wearing = defineRequest<Handling>("wearing");
export const Worn = defineEvent<Handling>("worn");
/** However it came off: removed, dropped, given, sold or destroyed. */
export const Unworn = defineEvent<Handling>("unworn");
export const Opened = defineEvent<Handling>("opened");

/** A handler that makes something happen calls `handled`. */
export const Used = defineEvent<
  Handling & { readonly target?: Thing; readonly handled: () => void }
>("used");

// These two reach the receiver. `actor` is the giver.

export const Offered = defineEvent<Handling & { readonly receiver: Thing }>("offered");
export const Received = defineEvent<Handling & { readonly receiver: Thing }>("received");
