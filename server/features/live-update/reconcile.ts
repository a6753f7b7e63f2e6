import equal from "fast-deep-equal";
import { defineEvent } from "../../engine/core/events.ts";
import type { Template } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { optionsIn, restock, withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { optionsOf } from "../../engine/kinds/specs.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import { place } from "../blueprint/make-placement.ts";
import { isPlacement, parseOrigin } from "../blueprint/origin.ts";
import type { Plan } from "../blueprint/plans.ts";
import { settleDraft } from "../drafts/draft.ts";
import { share } from "../space/multiple-parents.ts";
import { armReset, Vacancies } from "./area-reset.ts";
import { demolish, isHeldByPlayer, withdraw } from "./demolish.ts";

/** The live world has been made to match its definitions. Only the game's own listeners hear it. */
export const Reconciled = defineEvent<{ readonly world: World }>("reconciled");

export interface Differences {
  /** The origins whose plans were made again, parents first. */
  readonly origins: ReadonlySet<string>;
  /** Origins that may have lost their plan. */
  readonly dropped: readonly string[];
  /** The origins of placements that were never placed, and of those that are no longer authored. */
  readonly added: ReadonlySet<string>;
  readonly removed: ReadonlySet<string>;
  readonly isLibraryNew: boolean;
  /** Told of each Thing that has been given a new template, and of the one that it had. */
  readonly onRetemplated?: (thing: Thing, before: Template) => void;
}

/** Makes the live world match the blueprint, and leaves what players did alone. */
export function reconcile(
  world: World,
  { origins, dropped, added, removed, isLibraryNew, onRetemplated }: Differences,
): void {
  const blueprint = blueprintOf(world);
  const plans = [...origins].flatMap((origin) => blueprint.plan(origin) ?? []);
  const structure = plans.filter((plan) => !plan.placement);
  const retemplate: Retemplate = (thing, template) => {
    const before = thing.template;
    world.things.retemplate(thing, template);
    if (before !== template) onRetemplated?.(thing, before);
  };

  for (const plan of plans)
    for (const thing of world.things.from(plan.origin)) follow(thing, plan, retemplate);
  if (isLibraryNew) followKinds(world, retemplate);
  for (const plan of structure) build(world, plan);
  for (const plan of structure) join(world, plan);

  for (const origin of removed) {
    for (const thing of world.things.from(origin)) withdraw(thing, removed);
    world.records(Vacancies).set(origin, undefined);
  }
  const unplanned = dropped.filter((origin) => !isPlacement(origin) && !blueprint.plan(origin));
  // An origin is longer than that of what it is in, so doors go before exits, and rooms before areas.
  for (const origin of unplanned.sort((a, b) => b.length - a.length))
    for (const thing of world.things.from(origin)) demolish(thing);

  for (const plan of plans) {
    if (!added.has(plan.origin) || world.things.from(plan.origin).length > 0) continue;
    const parent = world.things.from(plan.parent ?? "").findLast((thing) => !isHeldByPlayer(thing));
    if (parent) place(plan, parent);
  }
  world.events.publish(Reconciled, { world }, []);
}

type Retemplate = (thing: Thing, template: Template) => void;

function follow(thing: Thing, { template, placement }: Plan, retemplate: Retemplate): void {
  retemplate(thing, template);
  const options = placement && optionsOf(placement);
  if (!options || equal(options, optionsIn(thing.state.own))) return;
  // The Thing keeps a copy, for the day that its placement is removed while a player holds it.
  thing.change({ own: withOptions(thing.state.own, options) });
  thing.markChanged();
}

/** Gives every Thing that has no plan of its own its kind's new template. */
function followKinds(world: World, retemplate: Retemplate): void {
  const blueprint = blueprintOf(world);
  const library = libraryOf(world);
  for (const thing of [...world.things.loaded()]) {
    const isPlanned =
      thing.origin !== undefined && (!isPlacement(thing.origin) || blueprint.plan(thing.origin));
    if (thing.exists && !isPlanned && thing.state.status === "stored") {
      retemplate(thing, library.resolve(thing.kind, optionsIn(thing.state.own)).template);
    }
  }
}

function build(world: World, { origin, template, parent }: Plan): void {
  if (world.things.from(origin).length > 0) return;
  const holder = parent === undefined ? world.universe : world.things.from(parent)[0];
  restock(world.things.add({ template, origin, parent: holder }));
}

/** The steps that need the rest of the structure to stand. */
function join(world: World, { origin, parent, otherSide }: Plan): void {
  for (const thing of world.things.from(origin)) {
    if (parent === undefined) {
      armReset(thing);
      settleDraft(thing);
    } else if (parseOrigin(origin)?.sort === "door")
      share(thing, world.things.from(otherSide ?? ""));
  }
}
