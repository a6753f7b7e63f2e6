import { needIfSound } from "../core/set-aside.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { Player, ROLES, type Role, Staff } from "./player.ts";

export function roleOf(thing: Thing): Role {
  return thing.find(Player)?.state.role ?? "player";
}

/** Tells nobody and audits nothing: that is left to the caller. */
export function setRole(character: Thing, role: Role): void {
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
  return role === "player" || ROLES.indexOf(roleOf(thing)) >= ROLES.indexOf(role);
}
