import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { Accounts, foldName, nameFault } from "./names.ts";
import { Player } from "./player.ts";

/** The characters who are in the world, with or without a connection. */
export function playersInWorld(world: World): Thing[] {
  return world
    .all(Player)
    .map(({ thing }) => thing)
    .filter((thing) => thing.parent);
}

/** Finds a character who is in the world by name, or by the start of a name if only one fits. */
export function findPlayer(world: World, typed: string): Thing | undefined {
  const start = foldName(typed);
  const begun = playersInWorld(world).filter(({ name }) => foldName(name).startsWith(start));
  return (
    begun.find(({ name }) => foldName(name) === start) ??
    (begun.length === 1 ? begun[0] : undefined)
  );
}

/** Finds a character by their whole name, loading them if they are offline. */
export function findCharacter(world: World, name: string): Thing | undefined {
  const id =
    nameFault(name) === undefined ? world.records(Accounts).get(foldName(name)) : undefined;
  return id === undefined ? undefined : world.things.need(id);
}
