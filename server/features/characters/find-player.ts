import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { nameSays } from "./character-sentences.ts";
import { CharacterNames, foldName, nameFault } from "./names.ts";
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

/**
 * Finds a character by their whole login name, in any letter case, and loads them if they are
 * offline. An offline character has no `parent`. What you change is saved, but what you tell them is lost.
 *
 * @example
 * ```ts
 * const friend = findCharacter(world, args) ?? refuse("Nobody has that name.");
 * create("item", friend, { name: "a birthday card" });
 * ```
 */
export function findCharacter(world: World, name: string): Thing | undefined {
  if (!world?.things || typeof name !== "string")
    throw new Error('findCharacter takes the world and a name, as in findCharacter(world, "Ada").');
  const id = idOfCharacter(world, name);
  return id === undefined ? undefined : needCharacter(world, id);
}

/** Refuses if they are not stored, so that nobody takes their name for a free one. */
export function needCharacter(world: World, id: string): Thing {
  return world.things.need(id) ?? refuse(nameSays.characterMissing());
}

/** Whose whole login name this is. It loads one record, and not the character. */
export function idOfCharacter(world: World, name: string): string | undefined {
  return nameFault(name) === undefined
    ? world.records(CharacterNames).get(foldName(name))
    : undefined;
}
