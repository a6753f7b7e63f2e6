import { NIL } from "uuid";
import { isShelved } from "../../engine/core/shelved-units.ts";
import { upgrade } from "../../engine/core/state-upgrades.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import type { StoredThing } from "../../features/blueprint/stored-thing.ts";
import { shelfOf } from "../../features/shelf/lots.ts";

/** From the id of a stored Thing to that of its parent. */
export type Parents = ReadonlyMap<string, string | null>;

/** `parents` covers all that the Thing is inside. What merely lies in an orphan or a cycle is not at fault. */
export function placeFault(
  { id, parent, onDemand }: ThingRow,
  parents: Parents,
): string | undefined {
  if (parent === null)
    return onDemand || id === NIL ? undefined : "is an orphan: it has no parent.";
  if (!parents.has(parent)) return `is an orphan: its parent ${parent} is not stored.`;
  const passed = new Set<string>();
  for (let above: string | null | undefined = parent; above; above = parents.get(above)) {
    if (above === id) return "is in a cycle: it is inside itself.";
    if (passed.has(above)) break;
    passed.add(above);
  }
  return undefined;
}

export function stateFaults(world: World, { behaviors }: ThingRow): string[] {
  return behaviors.flatMap((stored) => {
    const type = world.rules.behaviors.get(stored.name);
    try {
      if (type && stored.state) upgrade(type, stored);
      return [];
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      return `has invalid state. ${reason.replace(/\s+/g, " ").trim()}`;
    }
  });
}

/** These are no fault: their state is kept untouched, for the game that knows them. */
export function unknownIn(world: World, { row, template }: StoredThing): string[] {
  const behaviors = row.behaviors.filter(({ name }) => !world.rules.behaviors.has(name));
  return [
    ...(template.lineage.size === 0 ? [`the kind ${row.kind}`] : []),
    ...behaviors.map(({ name }) => `the behavior ${name}`),
  ];
}

export function shelfFault(world: World, row: ThingRow): string | undefined {
  const isUnlisted = isShelved(row) && !shelfOf(world).lotOf(row.id);
  return isUnlisted ? "is out of reach: it is on the shelf, but in no lot." : undefined;
}
