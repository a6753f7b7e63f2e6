import { defineService } from "../engine/core/service.ts";
import type { Limits } from "./limits.ts";
import type { ReloadReport } from "./reload.ts";
import type { Passwords } from "./sessions/passwords.ts";

/** What commands need from the server around the world. */
export interface Facilities {
  readonly limits: Limits;
  readonly passwords: Passwords;
  isAdminToken(token: string): boolean;
  reload(): Promise<ReloadReport>;
}

export const Server = defineService<Facilities>(() => {
  throw new Error("This world has no server around it.");
});
