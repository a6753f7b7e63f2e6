import { type ExitBehavior, exitsOf, type Thing } from "hearthwild";

/** One exit of a route, with the room beyond it. */
export interface Leg {
  readonly exit: Thing;
  readonly to: Thing;
}

/** An area's rooms, under each address that an exit or a stop may have for them. It loads nothing. */
export function roomsIn(area: Thing | undefined): ReadonlyMap<string, Thing> {
  const rooms = new Map<string, Thing>();
  for (const room of area?.children ?? [])
    rooms.set(room.id, room).set(room.origin ?? room.id, room);
  return rooms;
}

/** The shortest way that keeps to one area. It is empty if there is none. */
export function routeBetween(from: Thing, address: string, barred: ReadonlySet<Thing>): Leg[] {
  const rooms = roomsIn(from.area);
  const goal = rooms.get(address);
  const reachedBy = new Map<Thing, ExitBehavior | undefined>([[from, undefined]]);
  // A map's iterator also visits what is added on the way, so it serves as the queue.
  for (const room of reachedBy.keys()) {
    if (!goal || reachedBy.has(goal)) break;
    for (const exit of exitsOf(room)) {
      const to = rooms.get(exit.state.to);
      if (to && !reachedBy.has(to) && !barred.has(exit.thing)) reachedBy.set(to, exit);
    }
  }
  const route: Leg[] = [];
  for (let to = goal; to; ) {
    const exit = reachedBy.get(to)?.thing;
    if (exit) route.unshift({ exit, to });
    to = exit?.parent;
  }
  return route;
}

export function isAt(room: Thing | undefined, address: string): boolean {
  return room?.origin === address || room?.id === address;
}
