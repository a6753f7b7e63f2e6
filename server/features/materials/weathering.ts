import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { announce } from "../../engine/text/announce.ts";
import { text, the } from "../../engine/text/text.ts";
import { Room } from "../space/room.ts";
import { type Harm, setWear, wearOf, worsen } from "./harms.ts";

const TICKS_PER_STAGE = 60;

const state = { since: z.number() };

/** On a Thing while the damp is at work on it, or while it dries. */
export const Weathering = defineBehavior({
  name: "weathering",
  internal: true,
  state,
  created: (self) => self.schedule("stage", TICKS_PER_STAGE),
  timers: { stage: advance },
});

/** What lies in a room that is `damp` rusts, tarnishes or gets soaked. */
export function weatherThings(on: Listen): void {
  on(Moved, ({ thing }) => {
    for (const weathering of thing.findAll(Weathering)) thing.detach(weathering);
    begin(thing);
  });
  on(Altered, ({ thing }) => {
    if (thing.has(Room)) for (const occupant of thing.children) begin(occupant);
  });
}

function begin(thing: Thing): void {
  if (!thing.exists || materialOf(thing) === undefined || thing.has(Weathering)) return;
  if (harmFromDamp(thing) || wearOf(thing, "wet") > 0)
    thing.attach(Weathering, { since: thing.world.tick });
}

function harmFromDamp(thing: Thing): Harm | undefined {
  if (!thing.parent?.has(Room) || !hasProperty(thing.parent, "damp")) return undefined;
  if (hasProperty(thing, "corrodible")) return hasProperty(thing, "ferrous") ? "rust" : "tarnish";
  return hasProperty(thing, "absorbent") ? "wet" : undefined;
}

/** Catches up on all the stages that passed while the Thing was out of memory. */
function advance(self: Behavior<typeof state>): void {
  const { thing, world } = self;
  const harm = harmFromDamp(thing);
  let look: string | undefined;
  if (!harm) setWear(thing, "wet", 0);
  const stages = Math.floor((world.tick - self.state.since) / TICKS_PER_STAGE);
  for (let stage = 0; harm && stage < stages; stage += 1) {
    const worse = worsen(thing, harm);
    if (worse === undefined) break;
    look = worse;
  }
  if (look === undefined) {
    thing.detach(self);
    return;
  }
  announce(thing.parent, text`${the(thing)} is now ${look}.`);
  self.update({ since: world.tick });
  self.schedule("stage", TICKS_PER_STAGE);
}
