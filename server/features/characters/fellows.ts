import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Sweeping } from "../../engine/core/thing-events.ts";
import { Accounts, accountIdOf, accountOf } from "./account.ts";
import { playersInWorld } from "./find-player.ts";
import { Player } from "./player.ts";

/**
 * Lists the other characters of a character's account, oldest first, and loads those who are
 * offline. It leaves out any whose stored data is damaged, and is empty for an NPC. Other players
 * must not learn of them.
 *
 * @example
 * ```ts
 * const isVeteran = fellowCharacters(actor).some((fellow) => hasFlag(fellow, "won"));
 * ```
 */
export function fellowCharacters(character: Thing): Thing[] {
  if (!character?.world)
    throw new Error("fellowCharacters takes a character. To get one by name, call findCharacter.");
  return character.world.things.needAll(fellowIdsOf(character));
}

/** Loads no character. */
export function fellowIdsOf(thing: Thing): string[] {
  if (!thing.has(Player)) return [];
  return accountOf(thing).characters.flatMap(({ id }) => (id === thing.id ? [] : id));
}

/** The character of this one's account who has a connection, if any has. It may be this one. */
export function playedOnAccountOf(character: Thing): Thing | undefined {
  const fellows = fellowIdsOf(character).map((id) => character.world.things.find(id));
  return [character, ...fellows].find((each) => each?.session);
}

/** Each word that a player says needs their account, and must not wait for a load. */
export function keepAccountsInUse(on: Listen): void {
  on(Sweeping, ({ world }) => {
    for (const player of playersInWorld(world)) world.records(Accounts).keep(accountIdOf(player));
  });
}
