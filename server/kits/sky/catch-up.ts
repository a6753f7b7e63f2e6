import { type Listen, Moved, Player, playersInWorld, Room, type Thing } from "hearthwild";
import { dueStop, type Walker, Walkers } from "./rounds.ts";
import { roomsIn } from "./route.ts";

/** Nothing walks while an area is empty. So before the first player sees it, each walker is put where the hour says. */
export function catchUpOnRounds(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    const area = thing.has(Player) ? to?.area : undefined;
    if (!area || area === from?.area) return;
    const { world } = area;
    const walkers = [...world.use(Walkers).keys()];
    if (walkers.length === 0) return;
    const others = playersInWorld(world).filter((player) => player !== thing);
    const watched = new Set(others.map((player) => player.area));
    const unwatched = walkers.filter(({ thing }) => !watched.has(thing.area));
    const rooms = roomsIn(unwatched.length > 0 ? area : undefined);
    for (const walker of unwatched) catchUp(walker, rooms);
  });
}

function catchUp(walker: Walker, rooms: ReadonlyMap<string, Thing>): void {
  const { thing } = walker;
  const due = dueStop(walker);
  const room = due && rooms.get(due.room);
  if (!room || !thing.parent?.has(Room)) return;
  if (thing.parent !== room) thing.placeIn(room);
  if (walker.isAttached && walker.state.reached !== due.since)
    walker.update({ reached: due.since });
}
