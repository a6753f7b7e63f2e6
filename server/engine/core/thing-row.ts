import { Epoch } from "./row-reader.ts";
import type { ThingRow } from "./store.ts";
import { storeBehaviors } from "./stored-behaviors.ts";
import { Custody } from "./template.ts";
import type { Thing } from "./thing.ts";

/** The key in `Custody` of the mark of an area in which nothing is a unit of its own. */
export const LOADS_WHOLE = "loadsWhole";

/** Is it out of the world, as an offline character is, or does a behavior make it a unit of loading? */
export function isOnDemand(thing: Thing): boolean {
  if (!thing.parent) return thing.id !== thing.world.things.universeId;
  // What is authored inside an area would be taken for missing if it were loaded apart from that.
  if (thing.origin !== undefined && thing.area !== thing) return false;
  if (!thing.behaviors.some((behavior) => behavior.type.options.onDemand)) return false;
  return thing.area === thing || thing.area?.read(Custody, LOADS_WHOLE) !== true;
}

export function rowOf(thing: Thing): ThingRow {
  const epoch = thing.world.use(Epoch).value;
  return {
    id: thing.id,
    parent: thing.parent?.id ?? null,
    position: thing.node.position,
    kind: thing.kind,
    origin: thing.origin ?? null,
    onDemand: isOnDemand(thing),
    own: epoch > 0 ? { ...thing.state.own, epoch } : thing.state.own,
    behaviors: storeBehaviors(thing, thing.state.behaviors),
  };
}

/** A Thing and its descendants, parents first, without those that are only shared with it. */
export function ownedBy(root: Thing): Thing[] {
  const owned = [root];
  for (const thing of owned)
    for (const child of thing.children) if (child.parent === thing) owned.push(child);
  return owned;
}
