import type { Thing } from "../../engine/core/thing.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { addressOf } from "../../features/frontier/frontier-room.ts";
import { notedPathOf } from "../../features/items/compartments.ts";
import { slotOf } from "../../features/items/equipment.ts";
import { Room } from "../../features/space/room.ts";

/** A Thing's name, with what a command needs to find it again. */
export function labelOf(thing: Thing): string {
  if (thing.has(Player)) return usernameOf(thing);
  return `${thing.name} (${thing.has(Room) ? addressOf(thing) : `#${thing.id}`})`;
}

/** Says so if it is worn, or lies in a compartment. */
export function howHeld(thing: Thing): string {
  const [slot, part] = [slotOf(thing), notedPathOf(thing)];
  if (slot !== undefined) return `, worn: ${slot}`;
  return part === undefined ? "" : `, in the part "${part}"`;
}

/** Its holders from the inside out, as far as a player, a room or a Thing that is in no place. */
export function placeOf(thing: Thing): string {
  const { ancestors } = thing;
  const last = ancestors.findIndex((above) => above.has(Player) || above.has(Room));
  const holders = (last < 0 ? ancestors : ancestors.slice(0, last + 1)).map(labelOf);
  return `${holders.join(" in ")}${howHeld(thing)}`;
}
