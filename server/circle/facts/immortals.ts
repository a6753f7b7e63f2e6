import { hasRole, type Thing } from "hearthwild";

/** Builders, and all staff above them, are Circle's immortals. */
export function isImmortal(character: Thing): boolean {
  return hasRole(character, "builder");
}
