/** Each includes those before it. */
export const ROLES = ["player", "builder", "moderator", "admin"] as const satisfies Role[];
/** Each includes those before it: player, builder, moderator, admin. */
export type Role = "player" | "builder" | "moderator" | "admin";

export function isAtLeast(role: Role, needed: Role = "player"): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
