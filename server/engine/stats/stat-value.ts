import type { Thing } from "../core/thing.ts";
import { numberAttribute } from "../kinds/attributes.ts";
import { modifiersOf } from "./modifier.ts";
import type { Stat } from "./stat.ts";
import { statNamed } from "./stat.ts";

/** How a stat came to its value, as `explainStat` gives it. */
export interface StatExplanation {
  readonly base: number;
  /** Each modifier in order, with the value that it led to, and the Thing that it comes from if that was given. */
  readonly steps: readonly {
    readonly source: string;
    readonly value: number;
    readonly thing?: Thing;
  }[];
  /** The last step's value, kept within the stat's bounds. */
  readonly value: number;
}

/**
 * A stat's value: its base with all its modifiers, kept within its bounds.
 *
 * @example
 * ```ts
 * actor.tell(`Your armor class is ${statOf(actor, armor)}.`);
 * ```
 */
export function statOf(thing: Thing, stat: Stat): number {
  return explainStat(thing, stat).value;
}

/** A stat before any modifier. */
export function baseOf(thing: Thing, stat: Stat): number {
  const { name, derive, initial = 0 } = asTheGameHasIt(thing, stat);
  return derive?.(thing) ?? numberAttribute(thing, name) ?? initial;
}

/** A stat's base, and its value after each modifier in turn. */
export function explainStat(thing: Thing, stat: Stat): StatExplanation {
  const { min = -Infinity, max = Infinity } = asTheGameHasIt(thing, stat);
  const base = baseOf(thing, stat);
  let value = base;
  const steps = modifiersOf(thing, stat).map(({ source, thing, apply }) => {
    value = withoutNoise(apply(value));
    return thing ? { source, value, thing } : { source, value };
  });
  return { base, steps, value: Math.min(max, Math.max(min, value)) };
}

/** So that 0.1 and 0.2 come to 0.3. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toFixed(9));
}

/** A game may have replaced a ruleset's stat with one of the same name. */
function asTheGameHasIt({ world }: Thing, stat: Stat): Stat {
  return statNamed(world, stat.name) ?? stat;
}
