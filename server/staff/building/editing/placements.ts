import type { Listen } from "../../../engine/core/events.ts";
import { withDescendants } from "../../../engine/core/events.ts";
import { defineEngineCollection } from "../../../engine/core/records.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { Moved } from "../../../engine/core/thing-events.ts";
import { isOnDemand } from "../../../engine/core/thing-row.ts";
import type { World } from "../../../engine/core/world.ts";
import { isPlacement } from "../../../features/blueprint/origin.ts";
import { Player } from "../../../features/characters/player.ts";

/** By a placement's origin, the id of its Thing that last went where it may leave memory. */
const CarriedOff = defineEngineCollection<string>("carried-off", { whole: true });

export function noteWhatIsCarriedOff(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from || (!to && !thing.has(Player))) return;
    const area = to?.area;
    if (area && (!isOnDemand(area) || area === from.area)) return;
    for (const { origin, id } of withDescendants([thing]))
      if (origin && isPlacement(origin)) thing.world.records(CarriedOff).set(origin, id);
  });
}

/** The Things that were made from a placement, even if an offline character has one. */
export function thingsFrom(world: World, origin: string): readonly Thing[] {
  const id = world.records(CarriedOff).get(origin);
  if (id !== undefined) world.things.need(id);
  return world.things.from(origin);
}
