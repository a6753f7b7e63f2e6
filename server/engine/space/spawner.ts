import { z } from "zod";
import type { Behavior } from "../core/behavior.ts";
import { defineBehavior } from "../core/behavior-type.ts";
import { Destroyed } from "../core/thing-events.ts";
import { create } from "../kinds/create.ts";
import { libraryOf } from "../kinds/current-library.ts";
import { duration, kindToMake, millisecondsIn } from "../schema/marks.ts";
import { announce } from "../text/announce.ts";
import { text } from "../text/text.ts";
import { roomOf } from "./room.ts";

const state = {
  kind: kindToMake.describe("What it makes"),
  max: z.int().min(0).max(1000).default(1).describe("How many it keeps alive"),
  delay: duration.default("30s").describe("How long the lost ones take to return"),
  /** The ids of those that it made. One that has left memory is still alive. */
  alive: z.array(z.string()).default([]),
};

/** Keeps some of a kind alive, wherever they roam. */
export const Spawner = defineBehavior({
  name: "spawner",
  summary: "Keeps some of a kind alive, wherever they roam. They appear in its room",
  state,
  internal: ["alive"],
  created(self) {
    const { behaviors } = libraryOf(self.world).resolve(self.state.kind).template;
    // Spawners that make spawners wait for their timers, or they might never stop.
    if (!behaviors.some(({ type }) => type === self.type)) refill(self);
  },
  tick: scheduleRefill,
  timers: { refill },
});

/** Marks what a spawner made, so that the spawner learns of its end. */
export const Spawned = defineBehavior({
  name: "spawned",
  internal: true,
  state: { by: z.string() },
  listen(on) {
    on(Destroyed, ({ world, thing, state: { by } }) => {
      for (const spawner of world.things.need(by)?.findAll(Spawner) ?? []) {
        spawner.update({ alive: spawner.state.alive.filter((id) => id !== thing.id) });
        scheduleRefill(spawner);
      }
    });
  },
});

function scheduleRefill(self: Behavior<typeof state>): void {
  const { alive, max, delay } = self.state;
  if (alive.length < max && self.ticksUntil("refill") === undefined)
    self.schedule("refill", self.world.ticksIn(millisecondsIn(delay)));
}

function refill(self: Behavior<typeof state>): void {
  const room = roomOf(self.thing);
  for (let count = self.state.alive.length; room && count < self.state.max; count += 1) {
    const spawned = create(self.state.kind, room);
    spawned.attach(Spawned, { by: self.thing.id });
    self.update({ alive: [...self.state.alive, spawned.id] });
    announce(room, text`${spawned} appears.`);
  }
}
