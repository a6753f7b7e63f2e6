import { groupBy } from "../../engine/core/group-by.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { isPassage } from "../blueprint/origin.ts";
import { isTaken, planOf } from "../blueprint/placed-things.ts";
import type { Plan } from "../blueprint/plans.ts";
import { noteMade } from "../placements/serials.ts";
import { type Lot, shelfOf } from "../shelf/lots.ts";
import { OpenLots, shelve } from "../shelf/shelve.ts";
import { followKinds, followPlan, type OnRetemplated } from "./follow.ts";
import { type Seating, seat } from "./seat.ts";
import { join, originsOf, raise } from "./structure.ts";

export interface Differences {
  /** The plans that were made again, parents first. */
  readonly plans: readonly Plan[];
  /** The Things that may have lost their plan. */
  readonly suspects: readonly Thing[];
  readonly isLibraryNew: boolean;
  readonly onRetemplated?: OnRetemplated;
}

/** What a reconciliation did to the Things. */
export interface Outcome {
  readonly made: readonly Thing[];
  readonly moved: readonly Thing[];
  readonly returned: readonly Lot[];
  readonly shelved: readonly Lot[];
}

/** Makes the live world match the blueprint. It destroys nothing, and leaves what players did alone. */
export function reconcile(world: World, differences: Differences): Outcome {
  return world.meter.exempt(() => mend(world, differences));
}

function mend(world: World, differences: Differences): Outcome {
  const { plans, suspects, isLibraryNew, onRetemplated } = differences;
  const structure = plans.filter((plan) => !plan.placement);
  const awaited = plans.flatMap(originsOf).flatMap((origin) => shelfOf(world).awaiting(origin));
  const open = new OpenLots(world, awaited);

  for (const plan of structure) raise(world, plan);
  for (const plan of plans)
    for (const thing of world.things.from(plan.origin)) followPlan(thing, onRetemplated);
  if (isLibraryNew) followKinds(world, onRetemplated);
  for (const plan of structure) join(world, plan);

  const seatings = plans.flatMap((plan) => (plan.placement ? seat(world, plan, open.roots) : []));
  const bySort = groupBy(seatings, ({ how }: Seating) => how);
  const thingsThatWere = (how: Seating["how"]): Thing[] =>
    (bySort.get(how) ?? []).map(({ thing }) => thing);
  noteMade(world, thingsThatWere("made"));

  const returned = [...open.roots].flatMap(([root, lot]) => (root.area ? lot : []));
  const shelved = shelveUnplanned([...suspects, ...open.close()]);

  return { made: thingsThatWere("made"), moved: thingsThatWere("moved"), returned, shelved };
}

/**
 * The outermost first, so that a room takes all that is in it along. Before those go the exits of
 * rooms that stay, which a player who steps out would otherwise still see.
 */
function shelveUnplanned(suspects: readonly Thing[]): Lot[] {
  const isUnplanned = (thing: Thing): boolean =>
    thing.origin !== undefined && thing.area !== undefined && !planOf(thing) && !isTaken(thing);
  const byDepth = groupBy(suspects.filter(isUnplanned), ({ origin, parent, ancestors }) =>
    isPassage(origin) && parent && planOf(parent) ? 0 : ancestors.length,
  );
  return [...byDepth]
    .sort(([a], [b]) => a - b)
    .flatMap(([, things]) => things)
    .flatMap((thing) => (thing.exists && isUnplanned(thing) ? shelve(thing) : []));
}
