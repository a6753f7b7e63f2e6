import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { restock } from "../../engine/kinds/create.ts";
import { doorOrigin, parseOrigin } from "../blueprint/origin.ts";
import { planOf } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";
import { settleDraft } from "../drafts/draft.ts";
import { payOff } from "../placements/serials.ts";
import { share } from "../space/multiple-parents.ts";
import { sendTo } from "../travel/move.ts";
import { armReset } from "./area-reset.ts";

/** The origins that a plan's Thing may have. A rename can change which side a door belongs to. */
export function originsOf({ origin, otherSide }: Plan): string[] {
  return otherSide === undefined ? [origin] : [origin, doorOrigin(otherSide)];
}

/** Sees that an area, a room, an exit or a door stands where its plan says, once. */
export function raise(world: World, plan: Plan): void {
  const { origin, template, parent } = plan;
  const holder = parent === undefined ? world.universe : world.things.from(parent)[0];
  // A `was` that comes late finds the old room on the shelf and a new one standing. The old one is kept.
  const known = originsOf(plan).flatMap((each) => world.things.from(each));
  const [thing, ...doubles] = known.length > 0 ? known.reverse() : doorLeftIn(world, plan);
  if (!thing) {
    const made = world.things.add({ template, origin, parent: holder });
    restock(made);
    payOff(made, origin);
    return;
  }
  world.things.setOrigin(thing, origin);
  if (holder && thing.parent !== holder) thing.placeIn(holder);
  for (const double of doubles) absorb(thing, double);
}

/** The steps that need the rest of the structure to stand. */
export function join(world: World, { origin, parent, otherSide }: Plan): void {
  for (const thing of world.things.from(origin)) {
    if (parent === undefined) {
      armReset(thing);
      settleDraft(thing);
    } else if (parseOrigin(origin)?.sort === "door")
      share(thing, world.things.from(otherSide ?? ""));
  }
}

/** A door stays in its doorway when the room that it belonged to gives way to another. */
function doorLeftIn(world: World, { parent = "", otherSide }: Plan): Thing[] {
  const exits = otherSide === undefined ? [] : [parent, otherSide];
  return exits
    .flatMap((exit) => world.things.from(exit))
    .flatMap(({ children }) => children)
    .filter((child) => parseOrigin(child.origin)?.sort === "door" && !planOf(child))
    .slice(0, 1);
}

function absorb(thing: Thing, double: Thing): void {
  for (const child of double.children) if (child.parent === double) sendTo(child, thing);
  double.destroy();
}
