import type { Thing } from "../core/thing.ts";
import { Player, ROLES, type Role } from "./player.ts";

export function roleOf(thing: Thing): Role {
  return thing.find(Player)?.state.role ?? "player";
}

export function hasRole(thing: Thing, role: Role): boolean {
  return role === "player" || ROLES.indexOf(roleOf(thing)) >= ROLES.indexOf(role);
}
