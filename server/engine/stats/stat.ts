import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { reference } from "../schema/marks.ts";

/** A number that modifiers can change without touching its base. */
export interface Stat {
  /** What players and world files call it. */
  readonly name: string;
  /** One sentence, shown by `explain`. */
  readonly summary: string;
  /** Works out the base, perhaps from other stats. Without it, the base is the attribute of the stat's name. */
  readonly derive?: (thing: Thing) => number;
  /** The base of a Thing that lacks the attribute. By default, 0. */
  readonly initial?: number;
  /** Bounds on the value once it is modified. */
  readonly min?: number;
  readonly max?: number;
}

/**
 * Defines a number that modifiers can change. Name the result in a module's `stats`. Without
 * `derive`, that also declares the attribute that is its base.
 *
 * @example
 * ```ts
 * const luck = defineStat({ name: "luck", summary: "How kind chance is to you.", initial: 10 });
 * ```
 */
export function defineStat(stat: Stat): Stat {
  return stat;
}

/** The schema of the name of one of the game's stats, as a world file writes it. */
export const statReference = reference("stat", { inCode: true });

export const Stats = defineService((): ReadonlyMap<string, Stat> => new Map());

/** The game's stat of this name, such as one that a `statReference` gives. */
export function statNamed(world: World, name: string): Stat | undefined {
  return world.use(Stats).get(name);
}
