import equal from "fast-deep-equal";
import type { Template } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { optionsIn, withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { optionsOf } from "../../engine/kinds/specs.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { isStructure } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";

/** Told of each Thing that has been given a new template, and of the one that it had. */
export type OnRetemplated = (thing: Thing, before: Template) => void;

/** Gives a Thing the template of its plan, if it follows one. */
export function followPlan(thing: Thing, onRetemplated?: OnRetemplated): void {
  const plan = planFollowedBy(thing);
  if (!plan) return;
  retemplate(thing, plan.template, onRetemplated);
  const options = plan.placement && optionsOf(plan.placement);
  if (!options || equal(options, optionsIn(thing.state.own))) return;
  // The Thing keeps a copy, for the day that its placement is removed.
  thing.change({ own: withOptions(thing.state.own, options) });
  thing.markChanged();
}

/** Gives every Thing in memory the template that its plan, or else its kind, now has. */
export function followKinds(world: World, onRetemplated?: OnRetemplated): void {
  const library = libraryOf(world);
  for (const thing of [...world.things.loaded()]) {
    if (thing.state.status !== "stored") continue;
    const ofKind = (): Template | undefined =>
      isStructure(thing)
        ? undefined
        : library.resolve(thing.kind, optionsIn(thing.state.own)).template;
    const template = planFollowedBy(thing)?.template ?? ofKind();
    if (template) retemplate(thing, template, onRetemplated);
  }
}

function planFollowedBy({ world, kind, origin, state }: Thing): Plan | undefined {
  return blueprintOf(world).planFollowedBy({ kind, origin: origin ?? null, own: state.own });
}

function retemplate(thing: Thing, template: Template, onRetemplated?: OnRetemplated): void {
  const before = thing.template;
  thing.world.things.retemplate(thing, template);
  if (before !== template) onRetemplated?.(thing, before);
}
