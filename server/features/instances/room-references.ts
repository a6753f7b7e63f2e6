import equal from "fast-deep-equal";
import { type RoomAddress, withRoomAddresses } from "../../engine/chains/room-addresses.ts";
import type { Behavior } from "../../engine/core/behavior.ts";
import { type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allBehaviorsOf } from "../../engine/core/whole-thing.ts";
import { Instance, instanceOf } from "./instance.ts";

// Inside an instance, the key of one of its area's rooms stands for the id of that room's copy.

/** Undefined for a Thing that is in no instance. */
export function addressesAround(thing: Thing): RoomAddress | undefined {
  const rooms = instanceOf(thing)?.require(Instance).state.rooms;
  return rooms && ((key) => ownValue(rooms, key) ?? key);
}

/** Turns the ids of an instance's rooms back into keys. */
export function keysIn(instance: Thing): RoomAddress {
  const { rooms } = instance.require(Instance).state;
  return (id) =>
    id.includes("/") ? id : (Object.keys(rooms).find((key) => rooms[key] === id) ?? id);
}

/** Rewrites the rooms that a Thing's behaviors name. A field that is as its kind's again follows that again. */
export function redirect(thing: Thing, addressOf: RoomAddress | undefined): void {
  for (const behavior of allBehaviorsOf(thing).filter(({ type }) => type !== Instance)) {
    const before = behavior.state as JsonObject;
    const after = withRoomAddresses(behavior.type.schema, before, addressOf);
    const fields = Object.keys(after).filter((field) => !equal(before[field], after[field]));
    if (fields.length === 0) continue;
    behavior.update(Object.fromEntries(fields.map((field) => [field, after[field]])));
    behavior.followKind(fields);
  }
}

/** Does a field differ from its kind's, and only in naming the copies of rooms? */
export function isOnlyRedirected({ thing, type, base, state }: Behavior, field: string): boolean {
  const addressOf = addressesAround(thing);
  if (!base || !addressOf) return false;
  const redirected = withRoomAddresses(type.schema, base, addressOf)[field];
  return !equal(redirected, base[field]) && equal(redirected, state[field]);
}
