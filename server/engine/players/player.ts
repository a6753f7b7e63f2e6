import { z } from "zod";
import { type BehaviorType, defineBehavior } from "../core/behavior-type.ts";
import { defineCollection } from "../core/records.ts";
import { Destroyed } from "../core/thing-events.ts";

/** Each includes those before it. */
export const ROLES = ["player", "builder", "moderator", "admin"] as const;
/** Each includes those before it: player, builder, moderator, admin. */
export type Role = (typeof ROLES)[number];

/** The ids of the characters who may hold a role, so that offline ones can be found. */
export const Staff = defineCollection<true>("staff", { whole: true });

const identity = { username: z.string(), role: z.enum(ROLES).default("player") };

/** @internal */
export const Player = defineBehavior({
  name: "player",
  internal: true,
  indexed: true,
  state: {
    ...identity,
    /** Absent for a character that is only played at the console. */
    passwordHash: z.string().optional(),
    /** The password was given out by staff, and must be replaced at the next login. */
    passwordIsOneTime: z.boolean().default(false),
    resumeTokens: z.array(z.object({ hash: z.string(), expires: z.number() })).default([]),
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

/** Marks a player's character, whether or not they are connected. Games are not shown how it keeps credentials. */
export const PublicPlayer = Player as BehaviorType as BehaviorType<typeof identity>;
