import { defineService } from "../../engine/core/service.ts";
import type { Passwords } from "../accounts/passwords.ts";
import type { Signups } from "../accounts/signups.ts";
import type { Game } from "../games/game.ts";
import type { Limits } from "../limits/limits.ts";

/** What came of applying the world files again. */
export interface ReloadReport {
  readonly applied: boolean;
  /** The problems, the changes and the conflicts, and last a sentence on the outcome. */
  readonly lines: readonly string[];
}

/** What commands need from the server around the world. */
export interface HostServices {
  readonly game: Game;
  readonly limits: Limits;
  readonly passwords: Passwords;
  readonly signups: Signups;
  isAdminToken(token: string): boolean;
  /** A plan gives the same report, and changes nothing. */
  reload(options?: { readonly isPlan?: boolean }): Promise<ReloadReport>;
}

export const HostServices = defineService<HostServices>(() => {
  throw new Error("This world has no server around it.");
});
