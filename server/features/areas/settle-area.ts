import type { Listen } from "../../engine/core/events.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Loaded, Moved } from "../../engine/core/thing-events.ts";
import { ownedBy } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { setRecord } from "../blueprint/layers.ts";
import { keyOfArea, MadeAreas, registerArea } from "../blueprint/made-areas.ts";
import { planAmong } from "../blueprint/open-area.ts";
import { isPlacement } from "../blueprint/origin.ts";
import { isTaken, planOf, thingOf } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";
import { catchUpOnResets } from "../live-update/area-reset.ts";
import { carriedOffFrom } from "../placements/whereabouts.ts";
import { Translated } from "../renames/translate-stored.ts";
import { Exit, leavesArea } from "../space/exit.ts";
import { Area } from "../space/room.ts";
import { carryOut } from "./carry-out.ts";

/** An area's Things have come into memory, or been made. Only the game's own listeners hear it. */
export const AreaLoaded = defineEvent<{ readonly area: Thing }>("area loaded");

/** Keeps the list of made areas, and brings each area up to date as it loads. */
export function settleAreas(on: Listen): void {
  on(Moved, ({ thing }) => {
    if (thing.has(Area)) registerArea(thing);
  });
  on(Translated, ({ world, translator }) => {
    for (const [id, made] of world.records(MadeAreas).entries())
      setRecord(world, MadeAreas, id, { ...made, key: translator.id("area", made.key) });
  });
  on(Loaded, ({ things }) => {
    for (const area of things.filter((thing) => thing.has(Area) && thing.parent)) {
      registerArea(area);
      // A turn that changes the definitions must first have had its own say.
      area.world.beforeTurnEnds(area, settle);
    }
  });
}

/** The game's code may have changed since it was last in memory, and so may the plans of what has strayed into it. */
function settle(area: Thing): void {
  const { world } = area;
  const key = keyOfArea(area);
  const met = new Map<Plan, boolean>();
  const suspects: Thing[] = [];
  for (const [thing, plan] of plansOfThings(area)) {
    if (!plan) suspects.push(thing);
    // A plan that has two Things is looked into as well.
    else met.set(plan, !met.has(plan) && meets(thing, plan));
  }
  const plans = key === undefined ? [] : blueprintOf(world).plansIn(key);
  carryOut(
    world,
    plans.filter((plan) => !met.get(plan) && !isInTakenHolder(world, plan)),
    suspects,
  );
  if (key === undefined || !area.exists) return;
  catchUpOnResets(area);
  world.events.publish(AreaLoaded, { area }, []);
}

/** Nearly every Thing is in the room that plans it, where it is found the fastest. */
function plansOfThings(area: Thing): [Thing, Plan | undefined][] {
  const blueprint = blueprintOf(area.world);
  const found: [Thing, Plan | undefined][] = [[area, planOf(area)]];
  for (const room of area.children) {
    const planned = room.origin === undefined ? undefined : blueprint.planned(room.origin);
    for (const thing of ownedBy(room)) {
      const { origin } = thing;
      if (origin !== undefined)
        found.push([thing, (planned && planAmong(planned, identityOf(origin))) ?? planOf(thing)]);
    }
  }
  return found;
}

/** Such a line waits for the next change to its room, whether or not the area leaves memory meanwhile. */
function isInTakenHolder(world: World, { parent }: Plan): boolean {
  const holder = isPlacement(parent) ? thingOf(world, parent) : undefined;
  return holder ? isTaken(holder) : carriedOffFrom(world, parent) !== undefined;
}

/** Is there nothing to be done for its plan? That holds for nearly all, and to pass over them keeps a load short. */
function meets(thing: Thing, { origin, placement, parent, otherSide }: Plan): boolean {
  if (thing.origin !== origin || parent === undefined) return false;
  if (placement) return !isTaken(thing);
  const exit = thing.find(Exit);
  return exit ? !leavesArea(exit) : otherSide === undefined || thing.isShared;
}
