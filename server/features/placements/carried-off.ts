import { type Listen, withDescendants } from "../../engine/core/events.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import { isOnDemand } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { parseOrigin, serialOrigin } from "../blueprint/origin.ts";
import { lastHolderOf, SOME_PLAYER, setLastHolder } from "../characters/last-holder.ts";
import { Npc } from "../characters/npc.ts";
import { Player, playerHolding, usernameOf } from "../characters/player.ts";

/** By a placement's serial, the id of its Thing that last went where it may leave memory. */
export const CarriedOff = defineEngineCollection<string>("carried-off", { whole: true });

export function noteWhatIsCarriedOff(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from || (!to && !thing.has(Player))) return;
    const area = to?.area;
    if (area && (!isOnDemand(area) || area === from.area)) return;
    for (const { origin, id } of withDescendants([thing])) {
      const serial = parseOrigin(origin)?.serial;
      if (serial !== undefined) thing.world.records(CarriedOff).set(serial, id);
    }
  });
}

/** The Things that were made from a placement, even if an offline character has one. */
export function thingsFrom(world: World, serial: string): readonly Thing[] {
  const id = world.records(CarriedOff).get(serial);
  if (id !== undefined) world.things.need(id);
  return world.things.from(serialOrigin(serial));
}

/** Release 0.1.0 noted no last holders, and its offline characters and frontier regions are met only when they load. */
export function noteIfTaken(thing: Thing): void {
  if (!thing.origin || lastHolderOf(thing) !== undefined) return;
  const holder = playerHolding(thing);
  const isInWilds =
    thing.area?.origin === undefined && ![thing, ...thing.ancestors].some((each) => each.has(Npc));
  // Inside something that has a note, one with none has been placed there since.
  const isPlacedSince = thing.ancestors.some((above) => lastHolderOf(above) !== undefined);
  if (!holder && (!isInWilds || isPlacedSince)) return;
  for (const each of withDescendants([thing]))
    if (each.origin && lastHolderOf(each) === undefined)
      setLastHolder(each, holder ? usernameOf(holder) : SOME_PLAYER);
}
