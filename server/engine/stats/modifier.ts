import { defineEvent } from "../core/events.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { Stat } from "./stat.ts";

/** One step from a stat's base to its value. */
export interface Modifier {
  readonly stat: Stat;
  /** The lowest is applied first. */
  readonly priority: number;
  /** Turns the value so far into the next. */
  readonly apply: (value: number) => number;
}

export interface ActiveModifier extends Modifier {
  /** Where it comes from, in words for a player. */
  readonly source: string;
  /** The Thing that it comes from, if that was given. */
  readonly thing?: Thing;
}

/** The usual order of operations. A game may use any numbers. */
export const PRIORITY: Readonly<Record<"innate" | "equipment" | "effect" | "scale", number>> = {
  innate: 100,
  equipment: 200,
  effect: 300,
  scale: 400,
};

/**
 * Asks a Thing, what it wears, and then the game's listeners for its modifiers. Since they are asked
 * for on every read and kept nowhere, none can be left behind or counted twice. Listeners must change nothing.
 */
export const Modifying = defineEvent<{
  readonly subject: Thing;
  /** Where they come from a Thing, give the Thing, so that `explain` names it as the player knows it. */
  readonly add: (source: string | Thing, ...modifiers: readonly Modifier[]) => void;
}>("modifying");

/** Decides which Things hear `Modifying` for a subject. */
export const ModifierSources = defineService<(subject: Thing) => Thing[]>(() => (subject) => [
  subject,
]);

/** Makes a modifier that adds to a stat, or with a negative amount takes from it. */
export function plus(stat: Stat, amount: number, priority: number = PRIORITY.effect): Modifier {
  return { stat, priority, apply: (value) => value + amount };
}

/** Makes a modifier that multiplies a stat and rounds down. By default, it comes after each `plus`. */
export function times(stat: Stat, factor: number, priority: number = PRIORITY.scale): Modifier {
  return { stat, priority, apply: (value) => Math.floor(value * factor) };
}

/** In the order that they apply: by priority, then by source, so never by when they came. */
export function modifiersOf(subject: Thing, stat?: Stat): ActiveModifier[] {
  const active: ActiveModifier[] = [];
  const counted = new Set<Modifier>();
  const add = (from: string | Thing, ...modifiers: readonly Modifier[]): void => {
    for (const modifier of modifiers) {
      if ((stat && modifier.stat.name !== stat.name) || counted.has(modifier)) continue;
      counted.add(modifier);
      const origin =
        typeof from === "string" ? { source: from } : { source: from.name, thing: from };
      active.push(Object.assign({}, modifier, origin));
    }
  };
  const { world } = subject;
  world.events.publish(Modifying, { subject, add }, world.use(ModifierSources)(subject));
  return active.sort((a, b) => a.priority - b.priority || a.source.localeCompare(b.source, "en"));
}
