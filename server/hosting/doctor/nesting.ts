import { isShelved } from "../../engine/core/shelved-units.ts";
import type { StoredThing } from "../../features/blueprint/stored-thing.ts";

/** A stored Thing and then each that it is inside, as far as they are stored and until one comes again. */
export type Nesting = readonly [StoredThing, ...StoredThing[]];

export function nestingOf(thing: StoredThing, holders: ReadonlyMap<string, StoredThing>): Nesting {
  const passed = new Map([[thing.row.id, thing]]);
  for (const { row } of passed.values()) {
    const holder = row.parent === null ? undefined : holders.get(row.parent);
    if (holder && !passed.has(holder.row.id)) passed.set(holder.row.id, holder);
  }
  return [thing, ...[...passed.values()].slice(1)];
}

export function isOnShelf(nesting: Nesting): boolean {
  return nesting.some(({ row }) => isShelved(row));
}
