import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Accounts, accountIdOf } from "../../features/characters/account.ts";
import { keptFor } from "../../features/characters/kept-for.ts";
import { Npc } from "../../features/characters/npc.ts";
import { Player, playerHolding } from "../../features/characters/player.ts";
import { Room } from "../../features/space/room.ts";
import type { Holder } from "./entries.ts";

export const THE_SHELF: Holder = { id: "shelf", sort: "shelf" };

export function holderFor(thing: Thing): Holder {
  const { id } = thing;
  if (thing.has(Player)) {
    const account = accountIdOf(thing);
    return account === id ? { id, sort: "player" } : { id, sort: "player", account };
  }
  const { name } = thing;
  if (thing.has(Room)) return { id, sort: "room", name };
  const [carrier, awaited] = [playerHolding(thing), keptFor(thing)];
  return {
    id,
    sort: thing.has(Npc) ? "npc" : "container",
    name,
    carrier: carrier && holderFor(carrier),
    keptFor: awaited === undefined ? undefined : { id: awaited, sort: "player" },
  };
}

/** The login name that a player has now, or undefined if their account has been deleted. */
export function presentNameOf(world: World, { id, account = id }: Holder): string | undefined {
  const characters = world.records(Accounts).get(account)?.characters;
  if (characters) return characters.find((each) => each.id === id)?.name;
  // One from before there were accounts has no record until their first login.
  return needIfSound(world, id)?.find(Player)?.state.username;
}
