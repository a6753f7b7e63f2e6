import equal from "fast-deep-equal";
import { defineEvent } from "../core/events.ts";
import { type JsonObject, storable } from "../core/json.ts";
import type { Sections } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { libraryOf } from "./current-library.ts";
import { optionsOf, type Placement, type ThingOptions } from "./specs.ts";

/** Tells a holder that a placement marked `worn` has been made in it. */
export const PlacedWorn = defineEvent<{ readonly item: Thing }>("placed worn");

/** Makes a Thing of a kind. Throws, and makes nothing, if the kind is abstract or a constraint fails. */
export function create(kind: string, parent: Thing, options?: ThingOptions): Thing {
  return make(parent.world, { ...options, kind }, parent);
}

export function make(
  world: World,
  placement: Placement,
  parent: Thing | undefined,
  origin?: string,
): Thing {
  const { kind, worn } = placement;
  const options = optionsOf(placement);
  const library = libraryOf(world);
  if (library.catalog.ofType("kind").get(kind)?.abstract)
    throw new Error(`The kind "${kind}" is abstract, so none can be made.`);
  const { template, faults } = library.resolve(kind, options);
  if (faults.length > 0) throw new Error(faults.join(" "));

  return world.journal.atomically(() => {
    const thing = world.things.add({ template, parent, origin, own: withOptions({}, options) });
    restock(thing);
    if (worn) parent?.publish(PlacedWorn, { item: thing });
    return thing;
  });
}

/** Makes whatever a Thing lacks of the contents that its kind gives it. */
export function restock(thing: Thing): void {
  for (const { placement, held } of stockOf(thing)) {
    for (let count = held.length; count < (placement.count ?? 1); count += 1)
      make(thing.world, placement, thing);
  }
}

/** Pairs each of the contents that a Thing's kind gives it with the children that answer to it. */
export function stockOf(thing: Thing): { readonly placement: Placement; readonly held: Thing[] }[] {
  const unclaimed = new Set(thing.children.filter((child) => child.origin === undefined));
  return thing.template.contents.map((placement) => {
    const options = optionsOf(placement);
    const alike = [...unclaimed].filter(
      (child) => child.kind === placement.kind && equal(optionsIn(child.state.own), options),
    );
    const held = alike.slice(0, placement.count ?? 1);
    for (const child of held) unclaimed.delete(child);
    return { placement, held };
  });
}

// A Thing keeps the options that it was made with, so that its template can be worked out again on each load.

export function optionsIn(own: Sections): ThingOptions {
  return own.options ?? {};
}

export function withOptions({ options: _old, ...own }: Sections, options: ThingOptions): Sections {
  return Object.keys(options).length > 0
    ? { ...own, options: storable(options as JsonObject) }
    : own;
}
