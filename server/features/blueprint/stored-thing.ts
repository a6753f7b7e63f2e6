import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { readOverridden } from "../../engine/core/overrides.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { type Template, type Values, Wording } from "../../engine/core/template.ts";
import type { World } from "../../engine/core/world.ts";
import type { Blueprint } from "./blueprint.ts";

/** A row read together with its kind. Nothing is loaded or upgraded, so it works whatever state the row is in. */
export class StoredThing {
  readonly row: ThingRow;
  readonly template: Template;
  /** By name, the state of each behavior that it has, from its kind or of its own. */
  readonly behaviors = new Map<string, JsonObject>();

  constructor(world: World, blueprint: Blueprint, stored: ThingRow) {
    const row = world.use(RowReader).translate(stored);
    this.row = row;
    this.template = blueprint.templateOf(row);
    for (const { type, state } of this.template.behaviors) this.behaviors.set(type.name, state);
    const entries = row.behaviors.filter(({ part }) => part === undefined);
    for (const { name, state } of entries) if (!state) this.behaviors.delete(name);
    for (const { name, state, own } of entries) {
      // A change to a behavior of its kind counts only while the kind has that behavior.
      const isLeftOver = own && !this.behaviors.has(name) && world.rules.behaviors.has(name);
      if (state && !isLeftOver) this.behaviors.set(name, state);
    }
  }

  get name(): string {
    return nameOf(this.template, this.row.own as Values);
  }

  has({ name }: BehaviorType): boolean {
    return this.behaviors.has(name);
  }
}

/** The name of a Thing that is not in memory. */
export function nameOf({ values }: Template, own: Values = {}): string {
  return readOverridden(own, values, Wording, "name") ?? "something";
}
