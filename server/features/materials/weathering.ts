import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import type { Harm } from "../../engine/kinds/harm.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { announce } from "../../engine/text/announce.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { the } from "../../engine/text/the.ts";
import { Room } from "../space/room.ts";
import { Harms } from "./define-harm.ts";
import { canSuffer, conditionsOf, harmOf, mend, worsen } from "./harms.ts";
import { makeSays } from "./material-sentences.ts";

const TICKS_PER_STAGE = 60;

/** The harms that come and go by themselves. Every move asks, so they are sorted out once. */
const Weather = defineService((world) => {
  const harms = [...world.use(Harms).values()];
  const byPlace = groupBy(
    harms.filter(({ where }) => where),
    ({ where = "" }) => where,
  );
  return { byPlace: [...byPlace], fading: harms.filter(({ fades }) => fades) };
});

const state = { since: z.number() };

/** On a Thing while its room is at work on it, or while a harm fades. */
export const Weathering = defineBehavior({
  name: "weathering",
  internal: true,
  state,
  created: (self) => self.schedule("stage", TICKS_PER_STAGE),
  timers: { stage: advance },
});

/** What lies in a room that is `damp` rusts, tarnishes or gets soaked, and so for every harm with a `where`. */
export function weatherThings(on: Listen): void {
  on(Moved, ({ thing }) => {
    for (const weathering of thing.findAll(Weathering)) thing.detach(weathering);
    begin(thing);
  });
  on(Altered, ({ thing }) => {
    if (thing.has(Room)) for (const occupant of thing.children) begin(occupant);
    if (fadingOn(thing).length > 0) begin(thing);
  });
}

function begin(thing: Thing): void {
  if (!thing.exists || thing.has(Weathering)) return;
  if (harmsFromRoom(thing).length > 0 || fadingOn(thing).length > 0)
    thing.attach(Weathering, { since: thing.world.tick });
}

function harmsFromRoom(thing: Thing): Harm[] {
  const { parent: room, world } = thing;
  if (!room?.has(Room) || materialOf(thing) === undefined) return [];
  return world
    .use(Weather)
    .byPlace.flatMap(([where, harms]) =>
      hasProperty(room, where) ? harms.filter((harm) => canSuffer(thing, harm)) : [],
    );
}

function fadingOn(thing: Thing): Harm[] {
  return thing.world.use(Weather).fading.filter((harm) => harmOf(thing, harm) > 0);
}

function fade(thing: Thing, harm: Harm): void {
  const { parent } = thing;
  const before = conditionsOf(thing);
  mend(thing, harm);
  const look = before.find((each) => !conditionsOf(thing).includes(each));
  if (!parent || look === undefined) return;
  const news = makeSays.faded({ thing: the(thing), look });
  tellAbout(parent, thing, news);
  announce(parent, news, { about: thing });
}

/** Catches up on all the stages that passed while the Thing was out of memory. */
function advance(self: Behavior<typeof state>): void {
  const { thing, world } = self;
  const harms = harmsFromRoom(thing);
  for (const harm of fadingOn(thing)) if (!harms.includes(harm)) fade(thing, harm);
  const stages = Math.floor((world.tick - self.state.since) / TICKS_PER_STAGE);
  const looks = harms.flatMap((harm) => {
    const length = Math.min(stages, harm.stages.length);
    return Array.from({ length }, () => worsen(thing, harm)).findLast(Boolean) ?? [];
  });
  if (looks.length === 0) {
    thing.detach(self);
    return;
  }
  for (const look of looks) announce(thing.parent, makeSays.worsened({ thing: the(thing), look }));
  self.update({ since: world.tick });
  self.schedule("stage", TICKS_PER_STAGE);
}
