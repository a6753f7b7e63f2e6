import { defineService } from "../../engine/core/service.ts";
import type { ISession } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** What one connection has dealt with. */
export interface Progress {
  /** Rooms that it has written. Writing each again after a login keeps old sketches fresh. */
  readonly noted: Set<string>;
  /** The sheets that it has written or read any room of. */
  readonly sheets: Set<string>;
  /** Sheets that it has been sent. Absent unless the map was too large to send whole. */
  recalled?: Set<string>;
}

export const AtlasProgress = defineService(() => new WeakMap<ISession, Progress>());

/** Undefined unless someone is playing the character. */
export function progressOf({ world, session }: Thing): Progress | undefined {
  return session && world.use(AtlasProgress).get(session);
}
