import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { restock } from "../../engine/kinds/create.ts";
import { duration, millisecondsIn } from "../../engine/schema/duration.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import type { Plan } from "../blueprint/plans.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Lockable } from "../items/lockable.ts";
import { doorOf, exitsOf } from "../space/exit.ts";
import { clearLitter } from "./litter.ts";
import { fill, isOfNpc, isVacant } from "./vacancies.ts";

const TICKS_BETWEEN_TRIES = 5;
const PLANS_PER_TURN = 500;

const state = { every: duration, whenEmpty: z.boolean().default(false) };

export const AreaReset = defineBehavior({
  name: "areaReset",
  internal: true,
  state,
  timers: {
    reset(self) {
      const mustWait =
        self.state.whenEmpty &&
        playersInWorld(self.world).some((player) => player.area === self.thing);
      const period = periodOf(self);
      if (!mustWait) {
        clearLitter(self.thing, period);
        resetArea(self.thing);
      }
      self.schedule("reset", mustWait ? Math.min(TICKS_BETWEEN_TRIES, period) : period);
    },
  },
});

/** Starts an area's reset timer, or brings it forward if the period has been shortened. */
export function armReset(area: Thing): void {
  const reset = area.find(AreaReset);
  if (reset && (reset.ticksUntil("reset") ?? Number.POSITIVE_INFINITY) > periodOf(reset))
    reset.schedule("reset", periodOf(reset));
}

/** A large area takes several turns, with play in between. After a crash, the next reset does the rest. */
function resetArea({ world, children: rooms }: Thing): void {
  let next = resetRooms(world, rooms, 0);
  if (next === rooms.length) return;
  world.afterTurn(async ({ turn }) => {
    while (next < rooms.length) next = await turn(() => resetRooms(world, rooms, next));
  });
}

/** Resets one turn's worth of rooms. @returns the index of the first that is left. */
function resetRooms(world: World, rooms: readonly Thing[], from: number): number {
  let [next, plans] = [from, 0];
  for (let room = rooms[next]; room && plans < PLANS_PER_TURN; room = rooms[++next]) {
    const planned = room.exists ? blueprintOf(world).plansOf(room.origin ?? "") : [];
    if (room.exists) world.meter.exempt(() => resetRoom(room, planned));
    plans += 1 + planned.length;
  }
  return next;
}

/** Shuts and locks doors as they are authored, and replaces the placements that are missing. */
function resetRoom(room: Thing, plans: readonly Plan[]): void {
  for (const exit of exitsOf(room)) resetThing(doorOf(exit.thing));
  resetThing(room);
  const present = new Map([[room.origin, room]]);
  for (const plan of plans) {
    const parent = present.get(plan.parent);
    const thing = parent && plan.placement ? findOrReplace(plan, parent) : undefined;
    if (!thing) continue;
    present.set(plan.origin, thing);
    resetThing(thing);
  }
}

/** An NPC counts wherever it has wandered. An item counts only where it was put. */
function findOrReplace(plan: Plan, parent: Thing): Thing | undefined {
  const { world } = parent;
  const made = world.things.from(plan.origin);
  if (!isOfNpc(plan)) return made.find((thing) => thing.parent === parent) ?? fill(plan, parent);
  return made[0] ?? (isVacant(world, plan) ? fill(plan, parent) : undefined);
}

/** A value that is as authored afterwards no longer counts as changed in play. */
function resetThing(thing: Thing | undefined): void {
  if (!thing) return;
  const lock = thing.find(Lockable);
  if (lock?.base)
    lock.update({ closed: lock.base.closed === true, locked: lock.base.locked === true });
  restock(thing);
  for (const behavior of thing.behaviors) behavior.followKind();
  for (const [group, values] of Object.entries(thing.state.own))
    for (const key in values) thing.followTemplate(group, key);
}

function periodOf(reset: Behavior<typeof state>): number {
  return Math.max(1, reset.world.ticksIn(millisecondsIn(reset.state.every)));
}
