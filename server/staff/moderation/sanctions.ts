import type { Span } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { inWords, lengthOfTime, type TimePart } from "../../engine/schema/lengths-of-time.ts";
import { type Account, accountOf, type Sanction } from "../../features/characters/account.ts";
import { sanctionSays as says } from "./moderation-sentences.ts";
import { type Terms, timestamp } from "./terms.ts";

export type SanctionKind = "mute" | "ban";

export const SANCTIONED = { mute: "muted", ban: "banned" } as const;

export function sanctionFrom({ duration, reason }: Terms, now: number): Sanction {
  const ends = duration !== undefined && Number.isFinite(duration);
  return { reason, until: ends ? now + duration : undefined };
}

/** The mute or ban that holds on their account now, if one does. */
export function sanctionOn(character: Thing, kind: SanctionKind): Sanction | undefined {
  return sanctionOnAccount(character.world, accountOf(character), kind);
}

export function sanctionOnAccount(
  world: World,
  account: Account,
  kind: SanctionKind,
): Sanction | undefined {
  const found = account[kind];
  return found?.until === undefined || found.until > world.clock.now() ? found : undefined;
}

/** "You are muted for 2 hours, until …. Reason: …", or undefined if they are not. */
export function noticeOf(character: Thing, kind: SanctionKind): Span[] | undefined {
  const found = sanctionOn(character, kind);
  return found && says[SANCTIONED[kind]]({ terms: termsOf(found, character.world.clock.now()) });
}

/** It tells the time that is left, or a new sanction's as it was `given`. */
export function termsOf(
  { until, reason }: Sanction,
  now: number,
  given?: readonly TimePart[],
): Span[] {
  const term =
    until === undefined
      ? says.endless()
      : says.timed({
          time: given ? inWords(given) : lengthOfTime(until - now),
          date: timestamp(until),
        });
  return withReason(term, reason);
}

export function withReason(sentence: Span[], reason: string): Span[] {
  return reason === "" ? sentence : says.withReason({ sentence, reason });
}
