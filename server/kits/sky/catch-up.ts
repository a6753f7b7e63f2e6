import { type Listen, Moved, move, Player, playersInWorld, rehearse, type Thing } from "hearthwild";
import { dueStop, isAtLiberty, type Walker, Walkers } from "./rounds.ts";
import { isAt, roomsIn, routeBetween } from "./route.ts";
import { takeLeg } from "./take-leg.ts";

/** Nothing walks while an area is empty. So before the first player sees it, each walker is put where it would have got to. */
export function catchUpOnRounds(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    const area = thing.has(Player) ? to?.area : undefined;
    if (!area || area === from?.area) return;
    const { world } = area;
    const walkers = [...world.use(Walkers).keys()];
    if (walkers.length === 0) return;
    const others = playersInWorld(world).filter((player) => player !== thing);
    const watched = new Set(others.map((player) => player.area));
    if (watched.has(area)) return;
    const unwatched = walkers.filter(({ thing }) => !watched.has(thing.area));
    const rooms = roomsIn(unwatched.length > 0 ? area : undefined);
    for (const walker of unwatched) if (walker.isAttached) catchUp(walker, rooms);
  });
}

function catchUp(walker: Walker, rooms: ReadonlyMap<string, Thing>): void {
  const { thing, world } = walker;
  const due = dueStop(walker);
  const goal = due && rooms.get(due.room);
  if (!goal || !isAtLiberty(thing)) return;
  if (thing.parent !== goal) {
    // The journey is only tried, so that every door and guard has its say, and nothing is set off on the way.
    const end = rehearse(world, () => {
      if (thing.area === goal.area) goAsFarAsItCan(thing, due.room);
      else move(thing, goal);
      return thing.parent;
    });
    if (end?.exists && end.area === goal.area && end !== thing.parent) thing.placeIn(end);
  }
  if (walker.isAttached && isAt(thing.parent, due.room) && walker.state.reached !== due.since)
    walker.update({ reached: due.since });
}

function goAsFarAsItCan(walker: Thing, address: string): void {
  const barred = new Set<Thing>();
  while (walker.exists && walker.parent) {
    const failed = routeBetween(walker.parent, address, barred).find(
      (leg) => !takeLeg(walker, leg) || walker.parent !== leg.to,
    );
    if (!failed) return;
    barred.add(failed.exit);
  }
}
