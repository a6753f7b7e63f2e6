import { nameFor, type Thing } from "hearthwild";
import { Following } from "./following.ts";

/** The leader and the members who are in the world, the player among them. */
export function groupOf(player: Thing): Thing[] {
  const { world } = player;
  const own = player.find(Following)?.state;
  const leaderId = own?.grouped ? own.leader : player.id;
  const members = world
    .all(Following)
    .filter(({ state }) => state.grouped && state.leader === leaderId)
    .map(({ thing }) => thing)
    .sort((a, b) => nameFor(player, a).localeCompare(nameFor(player, b)));
  return [world.things.find(leaderId) ?? [], members].flat().filter((member) => member.parent);
}
