import { z } from "zod";
import { defineBehavior } from "../core/behavior-type.ts";
import { Destroyed } from "../core/thing-events.ts";

/** Each includes those before it. */
export const ROLES = ["player", "builder", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const Player = defineBehavior({
  name: "player",
  internal: true,
  indexed: true,
  state: {
    username: z.string(),
    /** Absent for a character that is only played at the console. */
    passwordHash: z.string().optional(),
    resumeTokens: z.array(z.object({ hash: z.string(), expires: z.number() })).default([]),
    role: z.enum(ROLES).default("player"),
    aliases: z.record(z.string(), z.string()).default({}),
    autoaccept: z.boolean().default(false),
    /** Where an offline character will come back. */
    lastRoom: z.string().optional(),
  },
  listen(on) {
    on(Destroyed, (self) => {
      throw new Error(`${self.state.username} is a player's character, and cannot be destroyed.`);
    });
  },
});
