import type { World } from "hearthwild";
import { groupBy } from "../../../server/engine/core/group-by.ts";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { keyOfArea } from "../../../server/features/blueprint/made-areas.ts";
import { isPassage } from "../../../server/features/blueprint/origin.ts";
import { join } from "../../../server/features/live-update/structure.ts";
import { type Rows, rootOf } from "../simulation/invariants.ts";

/**
 * Brings the stored areas that are out of memory in, just as they are stored. Of all that a real load would
 * mend, it only joins the doors on their borders. It goes by the rows, and not by the server's list of areas.
 */
export function loadUnseen(world: World, rows: Rows): void {
  const { things, universe } = world;
  const areas = [...groupBy(rows.values(), (row) => rootOf(row, rows))].filter(
    ([{ id, parent }]) => parent === universe.id && !things.find(id),
  );
  for (const [, unit] of areas) things.loadUnit(unit);
  for (const area of areas.flatMap(([{ id }]) => things.find(id) ?? []))
    for (const plan of blueprintOf(world).plansIn(keyOfArea(area) ?? ""))
      if (isPassage(plan.origin)) join(world, plan);
}
