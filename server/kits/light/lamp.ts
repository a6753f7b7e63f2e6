import {
  Altered,
  announce,
  type Behavior,
  defineBehavior,
  duration,
  Examined,
  keptFor,
  kindToMatch,
  lengthOfTime,
  type Message,
  millisecondsIn,
  Player,
  roomOf,
  type Thing,
  the,
  z,
} from "hearthwild";
import { lampSays } from "./light-sentences.ts";

/** How long before it fails a lamp warns, unless that is over a quarter of its life. */
const WARNING_MS = 60_000;

const state = {
  lit: z.boolean().default(false),
  burnsFor: duration.optional().describe("How long it burns when full. Without this, for ever"),
  fuel: kindToMatch.optional().describe("The kind that fills it. Without one, it burns away"),
  /** Milliseconds, up to when its timer last stopped. */
  burnt: z.number().min(0).default(0),
};

export type LampBehavior = Behavior<typeof state>;

/** Its Thing can be lit and put out, and burns its fuel only while it is lit. */
export const Lamp = defineBehavior({
  name: "hearthwild.lamp",
  summary: "Can be lit, and then gives light until its fuel runs out",
  wholeOnly: true,
  state,
  internal: ["burnt"],
  listen(on) {
    on(Examined, (self, { actor }) => actor.tell(describe(self)));
  },
  created: (self) => keepTime(self),
  updated(self, before) {
    if (before.burnsFor !== self.state.burnsFor) stopClock(self, lifeOf(before));
    keepTime(self);
    if (before.lit !== self.state.lit) self.thing.publish(Altered, { thing: self.thing });
  },
  timers: {
    gutter: ({ thing }) => tellNear(thing, lampSays.gutters({ lamp: the(thing) })),
    fail(self) {
      const { thing } = self;
      const burnsAway = self.state.fuel === undefined && thing.children.length === 0;
      tellNear(thing, lampSays[burnsAway ? "burnsAway" : "goesOut"]({ lamp: the(thing) }));
      if (burnsAway) thing.destroy();
      else self.update({ lit: false, burnt: lifeOf(self.state) });
    },
  },
});

/** How long it burns when full, in milliseconds. */
export function lifeOf({ burnsFor }: { readonly burnsFor?: string }): number {
  return burnsFor === undefined ? Infinity : millisecondsIn(burnsFor);
}

/** How much longer it would burn, in milliseconds. */
export function fuelIn(lamp: LampBehavior): number {
  const ticks = lamp.ticksUntil("fail");
  if (ticks !== undefined) return ticks * lamp.world.tickMs;
  return Math.max(0, lifeOf(lamp.state) - lamp.state.burnt);
}

export function fill(lamp: LampBehavior): void {
  lamp.cancel("fail");
  lamp.cancel("gutter");
  lamp.update({ burnt: 0 });
  keepTime(lamp);
  lamp.thing.publish(Altered, { thing: lamp.thing });
}

/** Runs its clock while it is lit, unless it waits for a player, or one carries it whom nobody is playing. */
export function keepTime(lamp: LampBehavior): void {
  const { world, thing, state } = lamp;
  const life = lifeOf(state);
  const isPutBy = bearerOf(thing)?.isPlayed === false || keptFor(thing) !== undefined;
  if (!state.lit || life === Infinity || isPutBy) stopClock(lamp, life);
  else if (lamp.ticksUntil("fail") === undefined) {
    const [left, warning] = [fuelIn(lamp), Math.min(WARNING_MS, life / 4)];
    lamp.schedule("fail", world.ticksIn(left));
    if (left > warning) lamp.schedule("gutter", world.ticksIn(left - warning));
  }
}

function stopClock(lamp: LampBehavior, life: number): void {
  if (lamp.ticksUntil("fail") === undefined) return;
  const burnt = Math.max(0, life - fuelIn(lamp));
  lamp.cancel("fail");
  lamp.cancel("gutter");
  lamp.update({ burnt });
}

function bearerOf(thing: Thing): Thing | undefined {
  return thing.ancestors.find((holder) => holder.has(Player));
}

function tellNear(lamp: Thing, message: Message): void {
  const bearer = bearerOf(lamp);
  if (bearer) bearer.tell(message);
  else announce(roomOf(lamp), message, { about: lamp });
}

function describe(lamp: LampBehavior): Message {
  const left = fuelIn(lamp);
  if (left === 0) return lampSays.dry();
  const state = lampSays.state({ lit: String(lamp.state.lit) });
  if (left === Infinity) return state;
  if (left < 60_000) return [...state, " ", ...lampSays.nearlyDry()];
  const time = lengthOfTime(Math.round(left / 60_000) * 60_000);
  return [...state, " ", ...lampSays.left({ time })];
}
