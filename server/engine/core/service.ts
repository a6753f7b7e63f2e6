import type { World } from "./world.ts";

/** Something that each world has one of, made on first use: an index, or a rule that a game may replace. */
export interface Service<T> {
  readonly create: (world: World) => T;
}

export interface ProvidedService {
  readonly service: Service<unknown>;
  /** @internal */
  readonly create: (world: World) => unknown;
}

/** `create` makes the default. Get it with `world.use`. */
export function defineService<T>(create: (world: World) => T): Service<T> {
  return { create };
}

/** Replaces a service's default, in a game's `provides`. */
export function provide<T>(service: Service<T>, value: NoInfer<T>): ProvidedService {
  return { service, create: () => value };
}
