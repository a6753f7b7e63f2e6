import type { Thing } from "../../engine/core/thing.ts";
import { millisecondsIn } from "../../engine/schema/duration.ts";
import type { Effect } from "../../engine/stats/effect.ts";
import { type EffectOptions, effectsOn } from "./affected.ts";

/** A gain of less than this share of an effect's time is not worth a casting. */
const LEAST_GAIN = 1 / 10;

/**
 * Would `applyEffect` do anything worth paying for? It would if it began the effect, added a stack
 * or power, or added a tenth of its time. A weaker casting must wait for the last tenth of a stronger one.
 *
 * @example
 * ```ts
 * if (!wouldAddEffect(actor, blessed)) refuse("You are as blessed as you can be.");
 * ```
 */
export function wouldAddEffect(thing: Thing, effect: Effect, casting: EffectOptions = {}): boolean {
  const { again } = effect;
  const { power = 1, duration = effect.duration } = casting;
  const active = effectsOn(thing).find((each) => each.effect.name === effect.name);
  if (!active) return true;
  if (again === "ignore") return false;
  if (typeof again === "object" && active.stacks < again.stack) return true;
  const seconds = millisecondsIn(duration) / 1000;
  if (again === "replace" && power !== active.power)
    return power > active.power || active.secondsLeft <= seconds * LEAST_GAIN;
  return seconds - active.secondsLeft >= seconds * LEAST_GAIN;
}
