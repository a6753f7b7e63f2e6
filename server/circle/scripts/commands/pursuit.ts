import {
  defineBehavior,
  draftOf,
  exitsOf,
  type Listen,
  say,
  type Thing,
  type Way,
  walk,
  z,
} from "hearthwild";
import { Died, engage, isFighting } from "hearthwild/rpg";
import { hasBit } from "../../facts/facts.ts";
import { setLeader } from "../../facts/following.ts";
import { isAwake } from "../../facts/postures.ts";
import { anyoneNamed, nextArgument, victimOf } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { huntSays } from "./sentences.ts";

const STEP_MS = 10_000;
const MOST_STEPS = 100;

/** On a mobile that walks toward someone, to attack them. */
export const Hunting = defineBehavior({
  name: "circle.hunting",
  internal: true,
  indexed: true,
  state: { prey: z.string(), steps: z.int().default(0) },
  created: (self) => self.schedule("step", self.world.ticksIn(STEP_MS)),
  timers: {
    step(self): void {
      const { world, thing, state } = self;
      const prey = world.things.find(state.prey);
      self.update({ steps: state.steps + 1 });
      self.schedule("step", world.ticksIn(STEP_MS));
      if (state.steps < MOST_STEPS && prey && closeIn(thing, prey)) return;
      thing.detach(self);
      if (isAwake(thing)) say(thing, huntSays.lost());
    },
  },
});

export function endHunts(on: Listen): void {
  on(Died, ({ victim }) => {
    for (const hunting of [...victim.world.all(Hunting)])
      if (hunting.state.prey === victim.id) hunting.thing.detach(hunting);
  });
}

export function kill(run: Run, args: string): void {
  const victim = victimOf(run, nextArgument(args)[0]);
  if (victim && !isFighting(run.self)) engage(run.self, victim);
}

export function hunt(run: Run, args: string): void {
  const [{ self }, prey] = [run, anyoneNamed(run, nextArgument(args)[0])];
  if (!prey || prey === self || isFighting(self)) return;
  const hunting = self.find(Hunting) ?? self.attach(Hunting, { prey: prey.id });
  hunting.update({ prey: prey.id, steps: 0 });
}

export function follow(run: Run, args: string): void {
  const leader = victimOf(run, nextArgument(args)[0]);
  if (leader) setLeader(run.self, leader);
}

/** @returns false if the trail is lost. */
function closeIn(hunter: Thing, prey: Thing): boolean {
  const [from, to] = [hunter.parent, prey.parent];
  if (!from || !to || draftOf(from) !== draftOf(to)) return false;
  if (isFighting(hunter) || !isAwake(hunter)) return true;
  const way = firstStep(from, to);
  if (way !== undefined) walk(hunter, way);
  if (hunter.parent === prey.parent) engage(hunter, prey);
  return way !== undefined || from === to;
}

/** It keeps to the areas of the two rooms, so that it loads no other. */
function firstStep(from: Thing, to: Thing): Way | undefined {
  const rooms = new Map<string, Thing>();
  for (const room of [from, to].flatMap(({ area }) => area?.children ?? []))
    if (!hasBit(room, "NOTRACK")) rooms.set(room.id, room).set(room.origin ?? room.id, room);
  const firstSteps = new Map<Thing, Way | undefined>([[from, undefined]]);
  for (const [room, first] of firstSteps) {
    if (room === to) return first;
    for (const { state } of exitsOf(room)) {
      const next = rooms.get(state.to);
      if (next && !firstSteps.has(next)) firstSteps.set(next, first ?? state.direction);
    }
  }
  return undefined;
}
