import {
  type Behavior,
  defineBehavior,
  type JsonObject,
  maySpeak,
  shutsOutSigner,
  signature,
  signatureOf,
  type Thing,
  z,
} from "hearthwild";
import { demandAtMost } from "./common/at-most.ts";

/** The parts of a profile that are in a player's own words. */
export const FIELDS = ["title", "description", "afk"] as const;
export type Field = (typeof FIELDS)[number];

export const LONGEST: Readonly<Record<Field, number>> = { title: 40, description: 600, afk: 100 };

const writing = z.object({
  words: z.string(),
  by: signature,
});
export type Writing = z.infer<typeof writing>;

const state = {
  title: writing.optional(),
  description: writing.optional(),
  afk: writing.optional(),
  /** What a moderator has removed, until the player has been told. */
  removed: z.array(z.enum(FIELDS)).optional(),
  /** As they chose them. The flag is what counts, but leaving a draft rewinds that. */
  pronouns: z.string().optional(),
  isBrief: z.boolean().optional(),
  // These three go by the wall clock.
  leftAt: z.number().optional(),
  mayShoutAt: z.number().optional(),
  mayRecallAt: z.number().optional(),
};

/** A character gets it when there is first something to keep. Neither a draft nor `@restore` brings back what was cleared. */
export const Profile = defineBehavior({
  name: "hearthwild.profile",
  internal: true,
  keptFromDrafts: true,
  state,
});

export function profileOf(player: Thing): Behavior<typeof state> {
  return player.find(Profile) ?? player.attach(Profile, {});
}

/** @returns false if they are muted, and have been told so. */
export function write(player: Thing, field: Field, words: string): boolean {
  demandAtMost(LONGEST[field], words);
  if (!maySpeak(player, { isSilent: true })) return false;
  profileOf(player).update({ [field]: { words, by: signatureOf(player) } });
  return true;
}

export function erase(player: Thing, field: Field): void {
  player.find(Profile)?.update({ [field]: undefined });
}

/** What an author has written in a field, unless the reader ignores them. */
export function writingFor(reader: Thing, author: Thing, field: Field): Writing | undefined {
  const written = author.find(Profile)?.state[field];
  return written && !shutsOutSigner(reader, written.by) ? written : undefined;
}

/** For `account download`. */
export function dataOf(player: Thing): JsonObject {
  const { title, description, afk, pronouns, isBrief, leftAt } = player.find(Profile)?.state ?? {};
  return {
    title: title?.words ?? null,
    description: description?.words ?? null,
    afk: afk?.words ?? null,
    pronouns: pronouns ?? null,
    isBrief: isBrief ?? false,
    lastLeft: leftAt === undefined ? null : new Date(leftAt).toISOString(),
  };
}
