import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import { isShelved } from "../../engine/core/shelved-units.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Template } from "../../engine/core/template.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../../features/blueprint/blueprint.ts";

/** A row read together with its kind. Nothing is loaded or upgraded, so it works whatever state the row is in. */
export class StoredThing {
  readonly row: ThingRow;
  readonly template: Template;
  /** By name, the state of each behavior that it has, from its kind or of its own. */
  readonly behaviors = new Map<string, JsonObject>();

  constructor(world: World, stored: ThingRow) {
    const row = world.use(RowReader).translate(stored);
    this.row = row;
    this.template = blueprintOf(world).templateOf(row);
    for (const { type, state } of this.template.behaviors) this.behaviors.set(type.name, state);
    for (const { name, state } of row.behaviors) if (!state) this.behaviors.delete(name);
    for (const { name, state, own } of row.behaviors) {
      // A change to a behavior of its kind counts only while the kind has that behavior.
      const isLeftOver = own && !this.behaviors.has(name) && world.rules.behaviors.has(name);
      if (state && !isLeftOver) this.behaviors.set(name, state);
    }
  }

  has({ name }: BehaviorType): boolean {
    return this.behaviors.has(name);
  }
}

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
