import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { PlacedWorn } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import { homeOf, isTaken } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";
import { Npc } from "../characters/npc.ts";
import { playerHolding } from "../characters/player.ts";
import { isOwed } from "../placements/serials.ts";
import { carriedOffFrom, noteWhereabouts } from "../placements/whereabouts.ts";
import type { Lot } from "../shelf/lots.ts";
import { sendTo } from "../travel/move.ts";
import { fill } from "./vacancies.ts";

export interface Seating {
  readonly thing: Thing;
  readonly how: "made" | "moved" | "returned";
}

/** Makes a placement's Thing if that has never been done, or brings it from where the placement was. */
export function seat(world: World, plan: Plan, lots: ReadonlyMap<Thing, Lot>): Seating[] {
  const things = world.things.from(plan.origin);
  const seatings = things.flatMap((thing): Seating[] => {
    const hasMoved = thing.origin !== plan.origin;
    if (isTaken(thing) && hasMoved) {
      world.things.setOrigin(thing, plan.origin);
      if (thing.area && !playerHolding(thing)) noteWhereabouts(thing);
    }
    if (isTaken(thing) || (thing.area && !hasMoved)) return [];
    // A creature comes back to where it had wandered.
    const left = thing.has(Npc) && !hasMoved ? lots.get(thing)?.parent : undefined;
    const haunt = left === undefined ? undefined : needIfSound(world, left);
    const home = haunt?.area ? haunt : needHome(world, plan);
    if (!home || home === thing || home.ancestors.includes(thing)) return [];
    const how = thing.area ? "moved" : "returned";
    world.things.setOrigin(thing, plan.origin);
    if (thing.parent === home) return [];
    sendTo(thing, home);
    const worn = plan.placement?.worn;
    if (worn) home.publish(PlacedWorn, { item: thing, worn });
    return [{ thing, how }];
  });
  // Those that players have taken say nothing of what is owed, since they come and go with their holders.
  return things.every(isTaken) ? makeIfOwed(world, plan) : seatings;
}

function makeIfOwed(world: World, plan: Plan): Seating[] {
  const { serial = "" } = parseOrigin(plan.origin) ?? {};
  if (!plan.placement || !isOwed(world, serial)) return [];
  // A builder's placement can be left at fault by a change to its kind.
  const isSound = libraryOf(world).resolvePlacement(plan.placement).faults.length === 0;
  const home = isSound ? needHome(world, plan) : undefined;
  const thing = home && fill(plan, home);
  if (!thing) return [];
  noteWhereabouts(thing);
  return [{ thing, how: "made" }];
}

/** A player may have left the holder in an area that is out of memory. */
function needHome(world: World, plan: Plan): Thing | undefined {
  const carriedOff = carriedOffFrom(world, plan.parent);
  if (carriedOff !== undefined) needIfSound(world, carriedOff);
  return homeOf(world, plan);
}
