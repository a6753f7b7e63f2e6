import type { Command } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { isAtLeast, type Role } from "../../engine/commands/roles.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { accountOf } from "./account.ts";
import { changeAccount, charactersOf, type Identity, identify, identityById } from "./identity.ts";
import { Player, Staff } from "./player.ts";

export function roleOf(thing: Thing): Role {
  return thing.find(Player)?.state.role ?? "player";
}

/** Gives it to their whole account. Tells nobody and audits nothing: that is left to the caller. */
export function setRole(character: Thing, role: Role): void {
  setAccountRole(character.world, identify(character), role);
}

/** As `setRole`, whether or not the character can be loaded. */
export function setAccountRole(world: World, identity: Identity, role: Role): void {
  const tokens = identity.account.tokens.filter(({ isSignIn }) => !isSignIn);
  changeAccount(world, identity, { role, tokens });
  for (const { id } of identity.account.characters) listAsStaff(world, id, role);
  for (const each of charactersOf(world, identity.account)) copyRole(each, role);
}

/** For a new character, or one who could not be loaded when their account's role changed. */
export function takeAccountsRole(character: Thing): void {
  const { role } = accountOf(character);
  if (role !== roleOf(character)) copyRole(character, role);
}

function copyRole(character: Thing, role: Role): void {
  character.require(Player).update({ role, knownRole: role });
  listAsStaff(character.world, character.id, role);
}

function listAsStaff(world: World, id: string, role: Role): void {
  world.records(Staff).set(id, role === "player" ? undefined : true);
}

/** Who holds a role, loading those who are offline and can be. */
export function staffOf(world: World): Identity[] {
  return [...world.records(Staff).entries().keys()]
    .flatMap((id) => identityById(world, id) ?? [])
    .filter(({ account }) => account.role !== "player");
}

/** Has it this role, or a higher one? */
export function hasRole(thing: Thing, role: Role): boolean {
  return role === "player" || isAtLeast(roleOf(thing), role);
}

/** The commands that a character's role lets them use anywhere. */
export function commandsOpenTo(thing: Thing): Command[] {
  return commandsOf(thing.world).availableTo(roleOf(thing));
}
