import type { Listen } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Relocated, Unloading, Waking } from "../../engine/core/thing-events.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas, loadedArea, MadeAreas, markArea } from "../blueprint/made-areas.ts";
import { areaOfOrigin, areaOrigin, isPlacement } from "../blueprint/origin.ts";
import { isTaken } from "../blueprint/placed-things.ts";
import { Exit, leavesArea } from "../space/exit.ts";
import { Room } from "../space/room.ts";

// A reset wakes its area, as any timer does. But once one has found nothing to do, the next would not either.
// So an area that leaves memory like that rests, and the resets that it misses are caught up when it is next loaded.

/** For each area that may rest, the commit of its last reset. It is calm for as long as nothing has changed since. */
const CalmSince = defineService(() => new Map<Thing, number>());

export function letAreasRest(on: Listen): void {
  on(Unloading, ({ unit }) => {
    if (isCalm(unit)) markArea(unit, "isResting", true);
    forgetCalm(unit);
  });
  on(Waking, ({ world, id, cancel }) => {
    if (world.records(MadeAreas).get(id)?.isResting) cancel("It has nothing to reset.");
  });
  // What happens to a stray, or to what it carries, is its home area's to put right.
  on(Relocated, ({ thing, from }) => {
    const placed = from && (thing.parent ? !from.has(Room) && from : thing);
    if (!placed || !isPlacement(placed.origin) || isTaken(placed)) return;
    const home = areaOfOrigin(placed.origin ?? "");
    if (areaOrigin(home) !== from.area?.origin) wakeFirst(thing.world, home);
  });
  // A door on a border is in one area, and is reset by both.
  on(Altered, ({ thing }) => {
    const exit = thing.parent?.find(Exit);
    if (exit && leavesArea(exit)) wakeFirst(thing.world, areaOfOrigin(exit.state.to));
  });
}

/** Loads an area before the running turn gives it work, or a reset that it has rested through would do that too early. */
function wakeFirst(world: World, key: string): void {
  if (blueprintOf(world).area(key)?.reset) wake(world, key);
}

export function noteCalm(area: Thing): void {
  const { world } = area;
  world.journal.put(world.use(CalmSince), area, world.unsaved.nextCommit);
}

export function forgetCalm(area: Thing): void {
  area.world.journal.put(area.world.use(CalmSince), area, undefined);
}

/** For an area that has come into memory. @returns whether it was resting. */
export function endRest(area: Thing): boolean {
  if (!area.world.records(MadeAreas).get(area.id)?.isResting) return false;
  markArea(area, "isResting", false);
  noteCalm(area);
  return true;
}

/** Sees that an area's next reset comes on time, since something outside it has given that work to do. */
export function disturb(world: World, key: string): void {
  if (blueprintOf(world).area(key)?.reset === undefined) return;
  if (loadedArea(world, key)) wake(world, key);
  else world.afterTurn(({ turn }) => turn(() => wake(world, key)));
}

function wake(world: World, key: string): void {
  const loaded = loadedArea(world, key);
  for (const area of loaded ? [loaded] : world.things.needAll(idsOfAreas(world, [key])))
    forgetCalm(area);
}

function isCalm(area: Thing): boolean {
  const since = area.world.use(CalmSince).get(area);
  const timers = area.behaviors.flatMap(({ timers = {} }) => Object.keys(timers));
  if (since === undefined || timers.length > 1) return false;
  // The reset itself changes the area's own row, where its timer is.
  return (
    area.changedIn <= since &&
    ownedBy(area)
      .slice(1)
      .every(({ changedIn }) => changedIn < since)
  );
}
