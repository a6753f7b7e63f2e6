import { defineEvent } from "../../engine/core/events.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas, keyOfArea, loadedArea } from "../blueprint/made-areas.ts";
import { areaOfOrigin, areaOrigin, doorOrigin } from "../blueprint/origin.ts";
import type { Plan } from "../blueprint/plans.ts";
import type { Revision } from "../blueprint/revise.ts";
import { needStrays } from "../placements/whereabouts.ts";
import { shelfOf } from "../shelf/lots.ts";
import { areaByKey } from "../space/by-key.ts";
import { exitsOf } from "../space/exit.ts";
import { recheckLater } from "./recheck.ts";
import type { Differences, Outcome } from "./reconcile.ts";
import { reconcile } from "./reconcile.ts";
import { forgetCalm } from "./rest.ts";
import { originsOf } from "./structure.ts";

/** The live world has been made to match its changed definitions. Only the game's own listeners hear it. */
export const Reconciled = defineEvent<{ readonly world: World; readonly revision: Revision }>(
  "reconciled",
);

/** Loads the areas that a revision reaches, if they have been made, and whatever has strayed from them. */
export function loadAffected(world: World, { plans, dropped }: Revision): void {
  const origins = [...plans.map(({ origin }) => origin), ...dropped];
  const ids = idsOfAreas(world, [...new Set(origins.map(areaOfOrigin))]);
  for (const area of world.things.needAll(ids)) {
    // One that is still being made must be whole first.
    areaByKey(world, keyOfArea(area) ?? "");
    forgetCalm(area);
  }
  // Going on without a damaged area would make its rooms a second time.
  for (const id of ids) world.things.need(id);
  needStrays(world, origins);
}

/**
 * Makes the live world match a revision, after `loadAffected`. An area that nobody has entered stays unmade,
 * unless a Thing that exists now belongs in it.
 */
export function reconcileRevision(
  world: World,
  revision: Revision,
  { onRetemplated, suspects }: Partial<Pick<Differences, "onRetemplated" | "suspects">>,
): Outcome {
  const { plans, dropped, isLibraryNew, farReaching } = revision;
  const blueprint = blueprintOf(world);
  const isAwaited = (plan: Plan): boolean =>
    originsOf(plan).some(
      (origin) => world.things.from(origin).length + shelfOf(world).awaiting(origin).length > 0,
    );
  const live = [...groupBy(plans, ({ origin }) => areaOfOrigin(origin))].flatMap(([area, own]) => {
    // A `was` that comes late makes one area of two, whose rooms have not changed but must be joined.
    const origin = areaOrigin(area);
    const isDoubled = world.things.from(origin).length + shelfOf(world).awaiting(origin).length > 1;
    if (loadedArea(world, area) && !isDoubled) return own;
    return own.some(isAwaited) ? blueprint.plansIn(area) : [];
  });
  const outcome = reconcile(world, {
    plans: live,
    // Sorted, since a plan that is rolled back leaves what it removed in another order.
    suspects:
      suspects ?? withPassages(world, dropped).flatMap((origin) => world.things.from(origin)),
    isLibraryNew,
    onRetemplated,
  });
  recheckLater(world, farReaching);
  world.events.publish(Reconciled, { world, revision }, []);
  return outcome;
}

/** Adds the origins of the exits and doors that rooms now have, since an exit may go by any name. */
function withPassages({ things }: World, origins: readonly string[]): string[] {
  const passages = origins
    .flatMap((origin) => things.from(origin))
    .flatMap(exitsOf)
    .flatMap(({ thing: { origin } }) => (origin === undefined ? [] : [origin, doorOrigin(origin)]));
  return [...origins, ...passages].sort();
}
