import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Accounts, foldName, nameFault } from "./names.ts";
import { Player, usernameOf } from "./player.ts";

/** The characters who are in the world, with or without a connection. */
export function playersInWorld(world: World): Thing[] {
  return world
    .all(Player)
    .map(({ thing }) => thing)
    .filter((thing) => thing.parent);
}

/**
 * Finds a character who is in the world by their login name, or by its start if only one fits and
 * that start is nobody's whole name.
 */
export function findPlayer(world: World, typed: string): Thing | undefined {
  const start = foldName(typed);
  const begun = playersInWorld(world).filter((each) =>
    foldName(usernameOf(each)).startsWith(start),
  );
  return (
    begun.find((each) => foldName(usernameOf(each)) === start) ??
    (begun.length === 1 && idOfCharacter(world, typed) === undefined ? begun[0] : undefined)
  );
}

/** Finds a character by their whole login name, loading them if they are offline. */
export function findCharacter(world: World, name: string): Thing | undefined {
  const id = idOfCharacter(world, name);
  if (id === undefined) return undefined;
  return (
    world.things.need(id) ??
    refuse(
      "That name belongs to a character who is missing from the saved world. Please tell the game's staff.",
    )
  );
}

/** Whose whole login name this is. It loads one record, and not the character. */
export function idOfCharacter(world: World, name: string): string | undefined {
  return nameFault(name) === undefined ? world.records(Accounts).get(foldName(name)) : undefined;
}
