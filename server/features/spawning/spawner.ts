import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed, Shelved, Unshelved } from "../../engine/core/thing-events.ts";
import { make } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { requireMakeable } from "../../engine/kinds/makeable.ts";
import { duration, millisecondsIn } from "../../engine/schema/duration.ts";
import { kindToMake } from "../../engine/schema/marks.ts";
import { announce } from "../../engine/text/announce.ts";
import { roomOf } from "../space/room.ts";
import { breed, familyOfArea } from "./breed.ts";
import { marksOf, membershipOf } from "./family.ts";
import { spawnSays } from "./spawn-sentences.ts";

const state = {
  kind: kindToMake.describe("What it makes"),
  max: z.int().min(0).max(1000).default(1).describe("How many it keeps alive"),
  delay: duration.default("30s").describe("How long the lost ones take to return"),
  /** The ids of those that it made. One that has left memory is still alive. */
  alive: z.array(z.string()).default([]),
};

/** What each spawner was last set to make, which tells a change of its orders from a death among its young. */
const orders = new WeakMap<object, { readonly kind: string; readonly max: number }>();

/** Keeps some of a kind alive, wherever they roam. */
export const Spawner = defineBehavior({
  name: "spawner",
  wholeOnly: true,
  summary: "Keeps some of a kind alive, wherever they roam. They appear in its room",
  state,
  internal: ["alive"],
  attached: (self) => void orders.set(self, self.state),
  updated(self) {
    const [before, { kind, max }] = [orders.get(self), self.state];
    if (kind !== before?.kind) requireMakeable(self.thing, kind);
    if (kind === before?.kind && max === before.max) return;
    self.world.journal.onRollback(() => before && orders.set(self, before));
    orders.set(self, self.state);
    scheduleRefill(self);
  },
  created(self) {
    // `check` has seen to one that comes from a kind.
    if (!self.base) requireMakeable(self.thing, self.state.kind);
    const { behaviors } = libraryOf(self.world).resolve(self.state.kind).template;
    // Each generation has a turn of its own, so that no one turn makes them all.
    if (behaviors.some(({ type }) => type === self.type)) return;
    if (isOffspring(self.thing)) self.schedule("refill", 1);
    else refill(self);
  },
  tick: scheduleRefill,
  listen(on) {
    on(Unshelved, (self) => {
      if (self.state.alive.length > 0) self.schedule("rollCall", 1);
    });
  },
  timers: {
    refill,
    // Nobody can tell a spawner on the shelf of an end.
    rollCall: (self) =>
      self.update({ alive: self.state.alive.filter((id) => needIfSound(self.world, id)) }),
  },
});

/** Marks what a spawner made, so that the spawner learns of its end. */
export const Spawned = defineBehavior({
  name: "spawned",
  internal: true,
  state: { by: z.string() },
  listen(on) {
    on(Destroyed, ({ thing, state }) => leave(thing, state.by));
    on(Shelved, ({ thing, state }, { root }) => {
      const spawner = thing.world.things.find(state.by);
      if (spawner !== root && !spawner?.ancestors.includes(root)) leave(thing, state.by);
    });
    on(Unshelved, ({ world, thing, state }) => {
      const spawners = needIfSound(world, state.by)?.findAll(Spawner) ?? [];
      const spawner = spawners.find((each) => each.state.kind === thing.kind) ?? spawners[0];
      spawner?.update({ alive: [...new Set([...spawner.state.alive, thing.id])] });
    });
  },
});

function leave(thing: Thing, by: string): void {
  for (const spawner of needIfSound(thing.world, by)?.findAll(Spawner) ?? []) {
    spawner.update({ alive: spawner.state.alive.filter((id) => id !== thing.id) });
    scheduleRefill(spawner);
  }
}

function scheduleRefill(self: Behavior<typeof state>): void {
  const { alive, max, delay } = self.state;
  if (alive.length < max && self.ticksUntil("refill") === undefined)
    self.schedule("refill", self.world.ticksIn(millisecondsIn(delay)));
}

function refill(self: Behavior<typeof state>): void {
  const { thing, world, state } = self;
  const room = roomOf(thing);
  const born: string[] = [];
  while (room && state.alive.length + born.length < state.max) {
    // What was authored is bounded by `check`. Only later generations need counting.
    const spawned = isOffspring(thing)
      ? breed(thing, state.kind, room)
      : make(world, { kind: state.kind }, room, { marks: marksOf(familyOfArea(room, state.kind)) });
    if (!spawned) break;
    spawned.attach(Spawned, { by: thing.id });
    born.push(spawned.id);
    announce(room, spawnSays.appears({ thing: spawned }));
  }
  self.update({ alive: [...self.state.alive, ...born] });
}

function isOffspring(thing: Thing): boolean {
  return membershipOf(thing) !== undefined || thing.has(Spawned);
}
