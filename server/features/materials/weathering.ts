import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { ownerOf, type Part } from "../../engine/core/part.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import type { Harm } from "../../engine/kinds/harm.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { announce } from "../../engine/text/announce.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { labelOf } from "../matching/labels.ts";
import { Room } from "../space/room.ts";
import { Harms } from "./define-harm.ts";
import { canSuffer, conditionsOf, harmOf, mend, worsen } from "./harms.ts";
import { makeSays } from "./material-sentences.ts";
import { piecesOf } from "./pieces.ts";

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
    if (piecesOf(thing).some((piece) => fadingOn(piece).length > 0)) begin(thing);
  });
}

function begin(thing: Thing): void {
  if (!thing.exists || thing.has(Weathering)) return;
  if (piecesOf(thing).some((piece) => harmsFromRoom(piece).length + fadingOn(piece).length > 0))
    thing.attach(Weathering, { since: thing.world.tick });
}

function harmsFromRoom(piece: Thing | Part): Harm[] {
  const { parent: room, world } = ownerOf(piece);
  if (!room?.has(Room) || materialOf(piece) === undefined) return [];
  return world
    .use(Weather)
    .byPlace.flatMap(([where, harms]) =>
      hasProperty(room, where) ? harms.filter((harm) => canSuffer(piece, harm)) : [],
    );
}

function fadingOn(piece: Thing | Part): Harm[] {
  return piece.world.use(Weather).fading.filter((harm) => harmOf(piece, harm) > 0);
}

function fade(piece: Thing | Part, harm: Harm): void {
  const thing = ownerOf(piece);
  const { parent } = thing;
  const before = conditionsOf(piece);
  mend(piece, harm);
  const look = before.find((each) => !conditionsOf(piece).includes(each));
  if (!parent || look === undefined) return;
  const news = makeSays.faded({ thing: labelOf(piece), look });
  tellAbout(parent, thing, news);
  announce(parent, news, { about: thing });
}

/** Catches up on all the stages that passed while the Thing was out of memory. */
function advance(self: Behavior<typeof state>): void {
  const { thing, world } = self;
  const stages = Math.floor((world.tick - self.state.since) / TICKS_PER_STAGE);
  if (piecesOf(thing).filter((piece) => weather(piece, stages)).length === 0) {
    thing.detach(self);
    return;
  }
  self.update({ since: world.tick });
  self.schedule("stage", TICKS_PER_STAGE);
}

/** @returns whether it got worse. */
function weather(piece: Thing | Part, stages: number): boolean {
  const harms = harmsFromRoom(piece);
  for (const harm of fadingOn(piece)) if (!harms.includes(harm)) fade(piece, harm);
  const looks = harms.flatMap((harm) => {
    const length = Math.min(stages, harm.stages.length);
    return Array.from({ length }, () => worsen(piece, harm)).findLast(Boolean) ?? [];
  });
  for (const look of looks)
    announce(ownerOf(piece).parent, makeSays.worsened({ thing: labelOf(piece), look }));
  return looks.length > 0;
}
