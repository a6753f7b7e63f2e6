import type { Thing, World } from "hearthwild";

/** Through JSON, as a database would have it. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** By id, all that a game can learn of each Thing in memory. It does not go by way of rows. */
export function portraitsOf(world: World): Map<string, unknown> {
  return new Map(
    [...world.things.loaded()].filter(isStored).map((thing) => [thing.id, portraitOf(thing)]),
  );
}

export function portraitOf(thing: Thing): unknown {
  const { units } = thing.world.things;
  const values = Object.keys({ ...thing.template.values, ...thing.state.own });
  return asStored({
    kind: thing.kind,
    origin: thing.origin,
    parents: thing.parents.filter(isStored).map(({ id }) => id),
    children: thing.children
      .filter((child) => !units.has(child) && isStored(child))
      .map(({ id }) => id),
    values: Object.fromEntries(values.map((name) => [name, thing.readAll({ name })])),
    behaviors: thing.behaviors.map(({ type, state, timers }) => ({ [type.name]: state, timers })),
  });
}

export function isStored({ state }: Thing): boolean {
  return state.status === "stored";
}
