import { defineEvent } from "../core/events.ts";
import { groupBy } from "../core/group-by.ts";
import { type JsonObject, sortedJson, storable } from "../core/json.ts";
import { defineService } from "../core/service.ts";
import { type Template, templateAt, type Values } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { libraryOf } from "./current-library.ts";
import { optionsOf, type Placement, type ThingOptions } from "./specs.ts";

/** Tells a holder that a placement marked `worn` has been made in it. */
export const PlacedWorn = defineEvent<{ readonly item: Thing; readonly worn: true | string }>(
  "placed worn",
);

/** Tells the modules that a Thing has been made as one of the `contents` of its holder's part. */
export const PlacedInPart = defineEvent<{ readonly item: Thing; readonly part: string }>(
  "placed in part",
);

/**
 * Makes a Thing of a kind inside `parent`, and asks nobody. Throws, and makes nothing, if the kind
 * is abstract or a constraint fails.
 *
 * @example
 * ```ts
 * const key = create("item", actor, { name: "an iron key", material: "iron" });
 * ```
 */
export function create(kind: string, parent: Thing, options?: ThingOptions): Thing {
  return make(parent.world, { ...options, kind }, parent);
}

/**
 * Makes a Thing that is in no place, as an offline character is. It is saved with all that it comes
 * to hold, its timers fire, and it leaves memory when idle. Only its id leads to it, so store that.
 *
 * @example
 * ```ts
 * const vault = createApart(world, "item", { name: "a vault", behaviors: { container: {} } });
 * world.records(defineCollection<string>("vaults")).set(actor.id, vault.id);
 * ```
 */
export function createApart(world: World, kind: string, options?: ThingOptions): Thing {
  return make(world, { ...options, kind }, undefined);
}

/** Decides which of its own values a Thing passes on to whatever is made inside it. */
export const PassedOn = defineService<(parent: Thing) => Values>(() => () => ({}));

export interface Provenance {
  readonly origin?: string;
  /** The values of its own that it starts with. By default, those that its parent passes on. */
  readonly marks?: Values;
}

export function make(
  world: World,
  placement: Placement,
  parent: Thing | undefined,
  { origin, marks = parent ? world.use(PassedOn)(parent) : {} }: Provenance = {},
): Thing {
  const { kind, worn } = placement;
  const options = optionsOf(placement);
  const library = libraryOf(world);
  if (library.catalog.ofType("kind").get(kind)?.abstract)
    throw new Error(`The kind "${kind}" is abstract, so none can be made.`);
  const { template, faults } = library.resolvePlacement(placement);
  if (faults.length > 0) throw new Error(faults.join(" "));

  return world.journal.atomically(() => {
    const thing = world.things.add({ template, parent, origin, own: withOptions(marks, options) });
    restock(thing);
    if (worn) parent?.publish(PlacedWorn, { item: thing, worn });
    return thing;
  });
}

/** Makes whatever a Thing lacks of the contents that its kind gives it. */
export function restock(thing: Thing): void {
  for (const { placement, part, held } of stockOf(thing)) {
    for (let count = held.length; count < (placement.count ?? 1); count += 1) {
      const item = make(thing.world, placement, thing);
      if (part !== undefined) thing.world.events.publish(PlacedInPart, { item, part }, []);
    }
  }
}

interface StockLine {
  readonly placement: Placement;
  /** The path of the part that it goes in. */
  readonly part?: string;
}

/** Pairs each of the contents that a Thing's kind gives it with the children that answer to it. */
export function stockOf(thing: Thing): (StockLine & { readonly held: Thing[] })[] {
  const contents = stockLinesOf(thing.template);
  if (contents.length === 0) return [];
  // Grouped first, so that a long list is not searched through for each of its lines.
  // Each group is reversed, since only its end can be taken off cheaply.
  const children = thing.children.filter(({ origin }) => origin === undefined).reverse();
  const unclaimed = groupBy(children, ({ kind, state }) => likenessOf(kind, optionsIn(state.own)));
  return contents.map(({ placement, part }) => {
    const alike = unclaimed.get(likenessOf(placement.kind, optionsOf(placement))) ?? [];
    return { placement, part, held: alike.splice(-(placement.count ?? 1)).reverse() };
  });
}

/** What a template is made holding, in itself and in its parts. */
export function stockLinesOf(template: Template): StockLine[] {
  const lines: StockLine[] = template.contents.map((placement) => ({ placement }));
  for (const part of template.liveParts ?? [])
    for (const placement of templateAt(template, part)?.contents ?? [])
      lines.push({ placement, part });
  return lines;
}

/** The same text for placements that make the same Thing, in whatever order their fields stand. */
export function likenessOf(kind: string, options: ThingOptions): string {
  return sortedJson([kind, options]);
}

// A Thing keeps the options that it was made with, so that its template can be worked out again on each load.

export function optionsIn(own: Values): ThingOptions {
  return own.options ?? {};
}

export function withOptions({ options: _old, ...own }: Values, options: ThingOptions): Values {
  return Object.keys(options).length > 0
    ? { ...own, options: storable(options as JsonObject) }
    : own;
}
