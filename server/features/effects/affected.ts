import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineEvent } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import { millisecondsIn } from "../../engine/schema/duration.ts";
import type { Effect, EffectStrength } from "../../engine/stats/effect.ts";
import { Effects, effectNamed } from "../../engine/stats/effect.ts";
import { Modifying } from "../../engine/stats/modifier.ts";
import { announce } from "../../engine/text/announce.ts";
import { fieldText } from "../../engine/text/own-texts.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { styled } from "../../engine/words/spans.ts";

/** Tells a Thing that one of its effects has begun, changed or ended. */
export const EffectsChanged = defineEvent<{ readonly thing: Thing }>(
  // Not for players: it is the event's name.
  "effects changed",
);

const state = { effect: z.string(), stacks: z.int().min(1), power: z.number() };
type Instance = Behavior<typeof state>;

/** One for each effect on a Thing. If the running game lacks the effect, it does nothing until it expires. */
export const Affected = defineBehavior({
  name: "affected",
  internal: true,
  state,
  listen(on) {
    on(Modifying, (self, { subject, add }) => {
      if (subject === self.thing)
        add(self.state.effect, ...(effectOf(self)?.modifiers?.(self.state) ?? []));
    });
    on(Moved, (self, { thing, to }) => {
      if (thing === self.thing && to && self.ticksUntil("pulse") === undefined) awaitPulse(self);
    });
  },
  created: awaitPulse,
  timers: {
    expire: end,
    pulse(self) {
      // It starts again when its bearer is back, or it would keep an offline character in memory for nothing.
      if (!self.thing.parent) return;
      awaitPulse(self);
      effectOf(self)?.pulse?.run(self.thing, self.state);
    },
  },
});

/** An effect that is on a Thing now, as `effectsOn` lists it. */
export interface ActiveEffect extends EffectStrength {
  readonly effect: Effect;
  readonly secondsLeft: number;
}

/** How one casting differs from the usual. */
export interface EffectOptions {
  /** Passed on to the effect's `modifiers` and `pulse`. By default, 1. */
  readonly power?: number;
  /** In place of the effect's own. */
  readonly duration?: string;
}

/**
 * Puts an effect on a Thing. If it is there already, the effect's `again` says what happens.
 * @returns false if the effect ignored a second casting.
 *
 * @example
 * ```ts
 * applyEffect(actor, blessed, { duration: "10m" });
 * ```
 */
export function applyEffect(thing: Thing, effect: Effect, casting: EffectOptions = {}): boolean {
  const { world } = thing;
  const { name, again, begins, harmful } = effect;
  const { power = 1, duration = effect.duration } = casting;
  if (!world.use(Effects).has(name))
    throw new Error(`The effect "${name}" is not part of this game. Add it to its \`effects\`.`);

  const earlier = instanceOf(thing, effect);
  if (earlier && again === "ignore") return false;
  const instance = earlier ?? thing.attach(Affected, { effect: name, stacks: 1, power });
  if (again === "replace") instance.update({ power });
  if (earlier && typeof again === "object")
    instance.update({ stacks: Math.min(again.stack, earlier.state.stacks + 1) });

  const ticks = world.ticksIn(millisecondsIn(duration));
  const kept = again === "replace" ? 0 : (instance.ticksUntil("expire") ?? 0);
  instance.schedule("expire", Math.max(ticks, kept));
  if (begins && !earlier)
    thing.tell([
      styled(harmful ? "bad" : "magic", fieldText(world, "effect", name, "begins", begins)),
    ]);
  if (!earlier) showOthers(thing, effect.othersSee?.begins);
  thing.publish(EffectsChanged, { thing });
  return true;
}

/** Ends an effect early, as if it had worn off. It does nothing if the Thing lacks the effect. */
export function endEffect(thing: Thing, effect: Effect): void {
  const instance = instanceOf(thing, effect);
  if (instance) end(instance);
}

/** Is this effect on the Thing now? */
export function hasEffect(thing: Thing, effect: Effect): boolean {
  return instanceOf(thing, effect) !== undefined;
}

/** The effects that are on a Thing now, oldest first. */
export function effectsOn(thing: Thing): ActiveEffect[] {
  return thing.findAll(Affected).flatMap((instance) => {
    const effect = effectOf(instance);
    const { stacks, power } = instance.state;
    const milliseconds = (instance.ticksUntil("expire") ?? 0) * thing.world.tickMs;
    return effect ? [{ effect, stacks, power, secondsLeft: Math.ceil(milliseconds / 1000) }] : [];
  });
}

function instanceOf(thing: Thing, { name }: Effect): Instance | undefined {
  return thing.findAll(Affected).find((instance) => instance.state.effect === name);
}

function effectOf({ world, state: { effect } }: Instance): Effect | undefined {
  return effectNamed(world, effect);
}

function awaitPulse(instance: Instance): void {
  const every = effectOf(instance)?.pulse?.every;
  if (every) instance.schedule("pulse", instance.world.ticksIn(millisecondsIn(every)));
}

function end(instance: Instance): void {
  const { world, thing, state } = instance;
  const { ends, othersSee, onEnd } = effectOf(instance) ?? {};
  thing.detach(instance);
  if (ends) thing.tell([styled("muted", fieldText(world, "effect", state.effect, "ends", ends))]);
  showOthers(thing, othersSee?.ends);
  thing.publish(EffectsChanged, { thing });
  onEnd?.(thing);
}

function showOthers(bearer: Thing, news: ((bearer: Thing) => Message) | undefined): void {
  if (news) announce(bearer.parent, news(bearer), { about: bearer, except: [bearer] });
}
