import {
  type Behavior,
  defineBehavior,
  defineService,
  duration,
  emote,
  isSo,
  millisecondsIn,
  Room,
  roomReference,
  type StateOf,
  say,
  type Thing,
  z,
} from "hearthwild";
import { calendarOf, hourOfDay } from "./calendar.ts";
import { hoursAt, timeIn } from "./moment.ts";
import { lines } from "./passages.ts";
import { isAt } from "./route.ts";
import { authoredLine } from "./sky-line.ts";
import { walkToward } from "./walk-toward.ts";

const stop = z.strictObject({
  hour: hourOfDay.describe("When it sets out"),
  room: roomReference.describe("Where it goes, and stays until the next stop's hour"),
  say: lines.optional().describe("What it says on getting there"),
  emote: lines.optional().describe("What it does on getting there"),
});

const state = {
  stops: z
    .array(stop)
    .refine(
      (stops) => new Set(stops.map(({ hour }) => hour)).size === stops.length,
      "Give each stop an hour of its own",
    )
    .default([])
    .describe("Where it goes in a day, all within its own area"),
  pace: duration.default("4s").describe("How long it takes over each room"),
  /** When the last stop that it reached fell due, so that its words are said once a day. */
  reached: z.int().optional(),
};

export type Walker = Behavior<typeof state>;
type Stop = StateOf<typeof state>["stops"][number];

/** Those in memory. `indexed` would list them too, but would keep their areas loaded. */
export const Walkers = defineService(() => new Map<Walker, true>());

/** It ticks, and sets no timer, so that an area with nobody in it costs nothing. */
export const Rounds = defineBehavior({
  name: "hearthwild.rounds",
  summary: "Walks from room to room at set hours of each day",
  wholeOnly: true,
  state,
  internal: ["reached"],
  attached: (self) => self.world.journal.put(self.world.use(Walkers), self, true),
  detached: (self) => self.world.journal.put(self.world.use(Walkers), self, undefined),
  tick(self) {
    const { world, thing, state } = self;
    if (world.tick % Math.max(1, world.ticksIn(millisecondsIn(state.pace))) !== 0) return;
    const [due, room] = [dueStop(self), thing.parent];
    if (!due || !room || !isAtLiberty(thing)) return;
    if (!isAt(room, due.room)) walkToward(thing, room, due.room);
    else if (state.reached !== due.since) {
      self.update({ reached: due.since });
      if (due.emote) emote(thing, authoredLine(world, due.emote));
      if (due.say) say(thing, authoredLine(world, due.say));
    }
  },
});

/** One that is carried, or is following someone, lets its round wait. */
export function isAtLiberty(walker: Thing): boolean {
  return walker.parent?.has(Room) === true && !isSo("following", walker);
}

/** The stop whose hour came last, today or yesterday. `since` is that hour, counted as `hoursAt` does. */
export function dueStop({ world, state }: Walker): (Stop & { readonly since: number }) | undefined {
  const [{ hours }, { hour }] = [calendarOf(world), timeIn(world)];
  const hoursSince = (stop: Stop): number => (hour - stop.hour + hours) % hours;
  const [last] = state.stops
    .filter((stop) => stop.hour < hours)
    .sort((a, b) => hoursSince(a) - hoursSince(b));
  return last && { ...last, since: Math.floor(hoursAt(world)) - hoursSince(last) };
}
