/** Each includes those before it. */
export const ROLES = ["player", "builder", "moderator", "admin"] as const satisfies Role[];
/** What a character may do. Each role includes those before it. */
export type Role = "player" | "builder" | "moderator" | "admin";

export function isAtLeast(role: Role, needed: Role = "player"): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
