import ms from "ms";
import QuickLRU from "quick-lru";
import type { PayloadOf } from "../../engine/core/events.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { lengthOfTime } from "../../engine/schema/lengths-of-time.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { accountIdOf, accountOf } from "../../features/characters/account.ts";
import { Player } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import type { Speaking } from "../../features/speech/speech.ts";
import { SlidingWindow } from "../limits/sliding-window.ts";
import { StaffLimits } from "../limits/staff-limits.ts";
import { doorSays } from "./admission-sentences.ts";

const MOST_REMEMBERED = 20_000;

const KINDS = {
  tell: { limit: "newcomerTellsPerMinute", refusal: doorSays.tooManyTells },
  channel: { limit: "newcomerChannelLinesPerMinute", refusal: doorSays.tooManyChannelLines },
} as const;

/** By account and kind. */
const lines = new SlidingWindow(ms("1m"));
/** By account and listener, the tells that a newcomer may send for nothing. */
const FreeAnswers = defineService(() => new QuickLRU<string, number>({ maxSize: MOST_REMEMBERED }));

export function limitNewcomers({ speaker, to, channel, cancel }: PayloadOf<typeof Speaking>): void {
  if (to === undefined && channel === undefined) return;
  const isLimited = timeAsNewcomer(speaker) > 0 && !(to && takeFreeAnswer(speaker, to));
  const refusal = isLimited ? countLine(speaker, to ? "tell" : "channel") : undefined;
  if (refusal) cancel(refusal);
  else if (to && accountIdOf(to) !== accountIdOf(speaker) && timeAsNewcomer(to) > 0)
    grantFreeAnswer(to, speaker);
}

/** How much longer they are one, in milliseconds. */
function timeAsNewcomer(thing: Thing): number {
  const { world } = thing;
  const lasts = world.use(StaffLimits).newcomerSeconds * 1000;
  if (lasts === 0 || !thing.has(Player) || hasRole(thing, "builder")) return 0;
  const { createdAt } = accountOf(thing);
  return createdAt === undefined ? 0 : createdAt + lasts - world.clock.now();
}

/** @returns the refusal, if it is one too many. */
function countLine(speaker: Thing, kind: keyof typeof KINDS): Message | undefined {
  const { world } = speaker;
  const most = world.use(StaffLimits)[KINDS[kind].limit];
  const untilNext = lines.take(world, `${accountIdOf(speaker)}/${kind}`, most);
  if (untilNext === undefined) return undefined;
  const wait = Math.min(untilNext, timeAsNewcomer(speaker));
  return KINDS[kind].refusal({ most, time: lengthOfTime(Math.ceil(wait / 1000) * 1000) });
}

/** Staff, and whoever wrote first, may be answered without end. Anyone else gets one answer for each tell, so "go away" opens no flood. */
function grantFreeAnswer(newcomer: Thing, writer: Thing): void {
  const { world } = newcomer;
  const [answers, key] = [world.use(FreeAnswers), pairOf(newcomer, writer)];
  const left = hasRole(writer, "builder") ? undefined : answers.get(key);
  world.journal.put(answers, key, (left ?? Number.POSITIVE_INFINITY) + 1);
}

/** It also notes that the listener can no longer be the one who wrote first. */
function takeFreeAnswer(newcomer: Thing, listener: Thing): boolean {
  const { world } = newcomer;
  const [answers, key] = [world.use(FreeAnswers), pairOf(newcomer, listener)];
  const left = answers.get(key) ?? 0;
  world.journal.put(answers, key, Math.max(0, left - 1));
  return left > 0;
}

/** The other goes by character, or free answers would show which characters share an account. */
function pairOf(newcomer: Thing, other: Thing): string {
  return `${accountIdOf(newcomer)}/${other.id}`;
}
