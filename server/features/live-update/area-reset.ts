import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { byId } from "../../engine/core/by-id.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { faultOf } from "../../engine/core/fault-of.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { instancesOn } from "../../engine/core/whole-thing.ts";
import type { World } from "../../engine/core/world.ts";
import { restock } from "../../engine/kinds/create.ts";
import { duration, millisecondsIn } from "../../engine/schema/duration.ts";
import { asList } from "../../engine/schema/marks.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas, keyOfArea } from "../blueprint/made-areas.ts";
import { areaOfOrigin, farDoorOrigin } from "../blueprint/origin.ts";
import type { Plan } from "../blueprint/plans.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { type Lock, Lockable } from "../items/lockable.ts";
import { noteMade } from "../placements/serials.ts";
import { needStrays } from "../placements/whereabouts.ts";
import { exitsOf, leavesArea } from "../space/exit.ts";
import { claimStandIn } from "../spawning/stand-ins.ts";
import { clearLitter } from "./litter.ts";
import { tellingOfReturns, tellOfLock } from "./reset-news.ts";
import { endRest, forgetCalm, noteCalm } from "./rest.ts";
import { fill, isOfNpc, isVacant } from "./vacancies.ts";

/** An area's reset has put a room right. Only modules hear of it. */
export const RoomReset = defineEvent<{ readonly room: Thing }>("room-reset");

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
        needAllItReaches(self.thing);
        const isClear = clearLitter(self.thing, period);
        resetArea(self.thing, isClear);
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

/** For an area that has come into memory. If it has rested through resets, one stands for them all, and the timer keeps its beat. */
export function catchUpOnResets(area: Thing): void {
  const reset = area.find(AreaReset);
  const due = reset?.timers?.reset;
  if (!endRest(area) || !reset || due === undefined || due > area.world.tick) return;
  const period = periodOf(reset);
  resetArea(area, true);
  reset.schedule("reset", period - ((area.world.tick - due) % period));
}

/** Loads the doors that it shares with other areas, and its creatures that have wandered off. */
function needAllItReaches(area: Thing): void {
  const { world } = area;
  const blueprint = blueprintOf(world);
  const owners = area.children.flatMap(exitsOf).flatMap((exit) => {
    if (!leavesArea(exit) || exit.thing.children.length > 0) return [];
    const door = blueprint.plan(farDoorOrigin(exit.state));
    return door && door.otherSide === exit.thing.origin ? areaOfOrigin(exit.state.to) : [];
  });
  world.things.needAll(idsOfAreas(world, owners));
  const creatures = blueprint.plansIn(keyOfArea(area) ?? "").filter(isOfNpc);
  needStrays(
    world,
    creatures.map(({ origin }) => origin),
  );
}

/** A large area takes several turns, with play in between. After a crash, the next reset does the rest. */
function resetArea(area: Thing, mayRest: boolean): void {
  const { world, children: rooms } = area;
  if (mayRest) noteCalm(area);
  else forgetCalm(area);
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
    if (room.exists)
      world.meter.exempt(() => tellingOfReturns(room, () => resetRoom(room, planned)));
    plans += 1 + planned.length;
  }
  return next;
}

/** Shuts and locks doors as they are authored, and replaces the placements that are missing. */
function resetRoom(room: Thing, plans: readonly Plan[]): void {
  // Not `doorOf`, by which each reset would load the areas around it, and theirs in turn.
  for (const exit of exitsOf(room)) resetThing(exit.thing.children[0]);
  const present = new Map([[room.origin, room]]);
  const standIns = new Set<Thing>();
  orLog(room, () => resetThing(room));
  for (const plan of plans) {
    const parent = plan.placement && present.get(plan.parent);
    if (!parent) continue;
    orLog(parent, () => {
      const thing = findOrReplace(plan, parent, standIns);
      resetThing(thing);
      if (thing) present.set(plan.origin, thing);
    });
  }
  orLog(room, () => room.world.events.publish(RoomReset, { room }, []));
}

/** A game's hook that throws for one Thing must not end the resets of all the others. */
function orLog({ world, origin }: Thing, work: () => void): void {
  const err = faultOf(world, work);
  if (err) world.log.error({ err, origin }, "Part of an area could not be reset");
}

/** An NPC counts wherever it has wandered. An item counts only where it was put. */
function findOrReplace(plan: Plan, parent: Thing, standIns: Set<Thing>): Thing | undefined {
  const { world } = parent;
  const made = world.things.from(plan.origin).toSorted(byId);
  const found = isOfNpc(plan) ? made[0] : made.find((thing) => thing.parent === parent);
  if (found || (isOfNpc(plan) && !isVacant(world, plan))) return found;
  if (!isOfNpc(plan) && claimStandIn(parent, plan.template, standIns)) return undefined;
  const replacement = fill(plan, parent);
  noteMade(world, asList(replacement));
  return replacement;
}

/** A value that is as authored afterwards no longer counts as changed in play. */
function resetThing(thing: Thing | undefined): void {
  if (!thing) return;
  for (const lock of instancesOn(thing)) {
    if (lock.type !== Lockable || !lock.base) continue;
    const was = (lock as Lock).state;
    lock.update({ closed: lock.base.closed === true, locked: lock.base.locked === true });
    tellOfLock(lock as Lock, was);
  }
  restock(thing);
  for (const behavior of instancesOn(thing)) behavior.followKind();
  for (const [group, values] of Object.entries(thing.state.own))
    for (const key in values) thing.followTemplate(group, key);
}

function periodOf(reset: Behavior<typeof state>): number {
  return Math.max(1, reset.world.ticksIn(millisecondsIn(reset.state.every)));
}
