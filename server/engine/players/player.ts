import { z } from "zod";
import { defineBehavior } from "../core/behavior-type.ts";
import { defineCollection } from "../core/records.ts";
import { Destroyed } from "../core/thing-events.ts";

/** Each includes those before it. */
export const ROLES = ["player", "builder", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** The ids of the characters who may hold a role, so that offline ones can be found. */
export const Staff = defineCollection<true>("staff", { whole: true });

export const Player = defineBehavior({
  name: "player",
  internal: true,
  indexed: true,
  state: {
    username: z.string(),
    /** Absent for a character that is only played at the console. */
    passwordHash: z.string().optional(),
    /** The password was given out by staff, and must be replaced at the next login. */
    passwordIsOneTime: z.boolean().default(false),
    resumeTokens: z.array(z.object({ hash: z.string(), expires: z.number() })).default([]),
    role: z.enum(ROLES).default("player"),
    aliases: z.record(z.string(), z.string()).default({}),
    autoaccept: z.boolean().default(false),
    /** Where an offline character will come back. */
    lastRoom: z.string().optional(),
  },
  updated({ state, world, thing }) {
    if (state.role !== "player") world.records(Staff).set(thing.id, true);
  },
  listen(on) {
    on(Destroyed, (self) => {
      throw new Error(`${self.state.username} is a player's character, and cannot be destroyed.`);
    });
  },
});
