import type { ThingRow } from "./store.ts";
import { storeBehaviors } from "./stored-behaviors.ts";
import type { Thing } from "./thing.ts";

/** Is it out of the world, as an offline character is, or does a behavior make it a unit of loading? */
export function isOnDemand(thing: Thing): boolean {
  if (!thing.parent) return thing.id !== thing.world.things.universeId;
  return thing.behaviors.some((behavior) => behavior.type.options.onDemand);
}

export function rowOf(thing: Thing): ThingRow {
  return {
    id: thing.id,
    parent: thing.parent?.id ?? null,
    position: thing.node.position,
    kind: thing.kind,
    origin: thing.origin ?? null,
    onDemand: isOnDemand(thing),
    own: thing.state.own,
    behaviors: storeBehaviors(thing, thing.state.behaviors),
  };
}
