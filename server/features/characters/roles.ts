import type { Command } from "../../engine/commands/command.ts";
import { Commands } from "../../engine/commands/registry.ts";
import { isAtLeast, type Role } from "../../engine/commands/roles.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { accountOf, updateAccount } from "./account.ts";
import { fellowCharacters } from "./fellows.ts";
import { Player, Staff } from "./player.ts";

export function roleOf(thing: Thing): Role {
  return thing.find(Player)?.state.role ?? "player";
}

/** Gives it to their whole account. Tells nobody and audits nothing: that is left to the caller. */
export function setRole(character: Thing, role: Role): void {
  updateAccount(character, { role });
  for (const each of [character, ...fellowCharacters(character)]) copyRole(each, role);
}

/** For a new character, or one who could not be loaded when their account's role changed. */
export function takeAccountsRole(character: Thing): void {
  const { role } = accountOf(character);
  if (role !== roleOf(character)) copyRole(character, role);
}

function copyRole(character: Thing, role: Role): void {
  character.require(Player).update({ role, knownRole: role });
  character.world.records(Staff).set(character.id, role === "player" ? undefined : true);
}

/** The characters who hold a role, loading those who are offline. */
export function staffOf(world: World): Thing[] {
  return [...world.records(Staff).entries().keys()]
    .flatMap((id) => needIfSound(world, id) ?? [])
    .filter((character) => roleOf(character) !== "player");
}

/** Has it this role, or a higher one? */
export function hasRole(thing: Thing, role: Role): boolean {
  return role === "player" || isAtLeast(roleOf(thing), role);
}

export function commandsOpenTo(thing: Thing): Command[] {
  return thing.world.use(Commands).availableTo(roleOf(thing));
}
