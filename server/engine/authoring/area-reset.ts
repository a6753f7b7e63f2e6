import { z } from "zod";
import type { Behavior } from "../core/behavior.ts";
import { defineBehavior } from "../core/behavior-type.ts";
import type { Listen } from "../core/events.ts";
import { defineCollection } from "../core/records.ts";
import type { Thing } from "../core/thing.ts";
import { Destroyed } from "../core/thing-events.ts";
import { Lockable } from "../items/lockable.ts";
import { restock } from "../kinds/create.ts";
import { playersInWorld } from "../players/find-player.ts";
import { Npc } from "../players/npc.ts";
import { duration, millisecondsIn } from "../schema/marks.ts";
import { doorOf, exitsOf } from "../space/exit.ts";
import { Authored } from "./blueprint.ts";
import { place } from "./place.ts";
import type { Plan } from "./plans.ts";

const TICKS_BETWEEN_TRIES = 5;

/** The origins of placed NPCs that were destroyed. One that has only wandered out of memory is not missing. */
export const Vacancies = defineCollection<true>("vacancies", { whole: true });

export function noteVacancies(on: Listen): void {
  on(Destroyed, ({ thing }) => {
    if (thing.origin !== undefined && thing.has(Npc))
      thing.world.records(Vacancies).set(thing.origin, true);
  });
}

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
      if (!mustWait) resetArea(self.thing);
      self.schedule(
        "reset",
        mustWait ? Math.min(TICKS_BETWEEN_TRIES, periodOf(self)) : periodOf(self),
      );
    },
  },
});

/** Starts an area's reset timer, or brings it forward if the period has been shortened. */
export function armReset(area: Thing): void {
  const reset = area.find(AreaReset);
  if (reset && (reset.ticksUntil("reset") ?? Number.POSITIVE_INFINITY) > periodOf(reset))
    reset.schedule("reset", periodOf(reset));
}

/** Shuts and locks doors as they are authored, and replaces the placements that are missing. */
export function resetArea(area: Thing): void {
  const blueprint = area.world.use(Authored);
  for (const room of area.children) {
    for (const exit of exitsOf(room)) resetLock(doorOf(exit.thing));
    restock(room);
    const present = new Map([[room.origin, room]]);
    for (const plan of blueprint.plansOf(room.origin ?? "")) {
      const parent = present.get(plan.parent);
      const thing = parent && plan.placement ? findOrReplace(plan, parent) : undefined;
      if (!thing) continue;
      present.set(plan.origin, thing);
      resetLock(thing);
      restock(thing);
    }
  }
}

/** An NPC counts wherever it has wandered. An item counts only where it was put. */
function findOrReplace(plan: Plan, parent: Thing): Thing | undefined {
  const { world } = parent;
  const made = world.things.from(plan.origin);
  if (!plan.template.behaviors.some(({ type }) => type === Npc))
    return made.find((thing) => thing.parent === parent) ?? place(plan, parent);
  const vacancies = world.records(Vacancies);
  if (made.length > 0 || !vacancies.get(plan.origin)) return made[0];
  vacancies.set(plan.origin, undefined);
  return place(plan, parent);
}

function resetLock(thing: Thing | undefined): void {
  const lock = thing?.find(Lockable);
  if (lock?.base)
    lock.update({ closed: lock.base.closed === true, locked: lock.base.locked === true });
}

function periodOf(reset: Behavior<typeof state>): number {
  return Math.max(1, reset.world.ticksIn(millisecondsIn(reset.state.every)));
}
