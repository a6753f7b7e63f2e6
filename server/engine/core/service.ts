import type { World } from "./world.ts";

/** Something that each world has one of, made on first use: an index, or a rule that a game may replace. */
export interface Service<T> {
  /** Makes the default. To get a world's instance, call `world.use`. */
  readonly create: (world: World) => T;
}

/** What `provide` returns: a service, with the value that replaces its default. */
export interface ProvidedService {
  readonly service: Service<unknown>;
  /** @internal */
  readonly create: (world: World) => unknown;
}

/**
 * Defines something that each world has one of. `create` makes the default on first use, and a game
 * may replace it with `provide`. It is neither saved nor rolled back.
 *
 * @example
 * ```ts
 * const TollInGold = defineService(() => 5);
 * actor.tell(`The toll is ${world.use(TollInGold)} gold.`);
 * ```
 */
export function defineService<T>(create: (world: World) => T): Service<T> {
  return { create };
}

/**
 * Replaces a service's default. Name the result in a module's `provides`.
 *
 * @example
 * ```ts
 * const duels: Module = { provides: [provide(PlayersMayFight, true)] };
 * ```
 */
export function provide<T>(service: Service<T>, value: NoInfer<T>): ProvidedService {
  return { service, create: () => value };
}
