import type { Thing, World } from "hearthwild";
import { MultipleParents } from "../../../server/features/space/multiple-parents.ts";

/** Through JSON, as a database would have it. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** By id, all that a game can learn of each Thing in memory. It does not go by way of rows. */
export function portraitsOf(world: World): Map<string, unknown> {
  const things = [...world.things.loaded()].filter(isStored);
  const ids = new Set(things.map(({ id }) => id));
  return new Map(things.map((thing) => [thing.id, portraitOf(thing, ids)]));
}

/** Of a door on a border, it shows only the links that have both ends `among` some Things. */
export function portraitOf(thing: Thing, among: { has(id: string): boolean }): unknown {
  const { units } = thing.world.things;
  const isShown = (owned: boolean, other: Thing): boolean =>
    isStored(other) && (owned || among.has(other.id));
  const values = Object.keys({ ...thing.template.values, ...thing.state.own });
  return asStored({
    kind: thing.kind,
    origin: thing.origin,
    parents: thing.parents
      .filter((parent) => isShown(parent === thing.parent, parent))
      .map(({ id }) => id),
    children: thing.children
      .filter((child) => !units.has(child) && isShown(child.parent === thing, child))
      .map(({ id }) => id),
    values: Object.fromEntries(values.map((name) => [name, thing.readAll({ name })])),
    behaviors: thing.behaviors
      .filter(({ type }) => type !== MultipleParents)
      .map(({ type, state, timers }) => ({ [type.name]: state, timers })),
  });
}

export function isStored({ state }: Thing): boolean {
  return state.status === "stored";
}
