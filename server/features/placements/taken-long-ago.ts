import { withDescendants } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { lastHolderOf, SOME_PLAYER, setLastHolder } from "../characters/last-holder.ts";
import { Npc } from "../characters/npc.ts";
import { playerHolding, usernameOf } from "../characters/player.ts";

/** Release 0.1.0 noted no last holders, and its offline characters and frontier regions are met only when they load. */
export function noteIfTaken(thing: Thing): void {
  if (!thing.origin || lastHolderOf(thing) !== undefined) return;
  const holder = playerHolding(thing);
  if (!holder && thing.area?.origin !== undefined) return;
  const isInWilds = ![thing, ...thing.ancestors].some((each) => each.has(Npc));
  // Inside something that has a note, one with none has been placed there since.
  const isPlacedSince = thing.ancestors.some((above) => lastHolderOf(above) !== undefined);
  if (!holder && (!isInWilds || isPlacedSince)) return;
  for (const each of withDescendants([thing]))
    if (each.origin && lastHolderOf(each) === undefined)
      setLastHolder(each, holder ? usernameOf(holder) : SOME_PLAYER);
}
