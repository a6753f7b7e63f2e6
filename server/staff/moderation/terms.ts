import type { Span } from "hearthwild/protocol";
import { refuse } from "../../engine/core/refusal.ts";
import { duration, millisecondsIn } from "../../engine/schema/duration.ts";
import { moderatorSays as says, timeSays } from "./moderation-sentences.ts";

const MAX_REASON_LENGTH = 300;
const LONGEST_MS = millisecondsIn("100y");
const UNITS = [
  [timeSays.days, millisecondsIn("1d")],
  [timeSays.hours, millisecondsIn("1h")],
  [timeSays.minutes, millisecondsIn("1m")],
] as const;

export interface Terms {
  /** In milliseconds. Infinity for "forever", and undefined if none was given. */
  readonly duration: number | undefined;
  readonly reason: string;
}

/** Reads "2h spamming", "for 3 days spamming", "forever spamming" or just "spamming". */
export function readTerms(typed: string): Terms {
  const [, time, reason = typed] =
    /^(?:for\s+)?(forever|permanent(?:ly)?|-?[\d.]+\s*\p{L}*)[,:]?(?:\s+|$)(.*)$/iu.exec(typed) ??
    [];
  if (time === undefined && /^-?\d/.test(typed)) refuseDuration();
  return { duration: time === undefined ? undefined : lengthOf(time), reason: readReason(reason) };
}

export function readReason(typed: string): string {
  if (typed.length > MAX_REASON_LENGTH) refuse(says.reasonTooLong({ most: MAX_REASON_LENGTH }));
  return typed;
}

/** "2030-01-31 18:05 UTC" */
export function timestamp(at: number): string {
  // Not for players, but for the audit log.
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** "2 hours": rounded, in the largest unit that fits, and never less than a second. */
export function lengthOfTime(milliseconds: number): Span[] {
  const [say, unit] = UNITS.find(([, length]) => milliseconds >= length) ?? [
    timeSays.seconds,
    1000,
  ];
  return say({ count: Math.max(1, Math.round(milliseconds / unit)) });
}

function lengthOf(time: string): number {
  if (/^\p{L}/u.test(time)) return Number.POSITIVE_INFINITY;
  const length = millisecondsIn(duration.safeParse(time.toLowerCase()).data ?? refuseDuration());
  return length >= 1000 && length <= LONGEST_MS ? length : refuseDuration();
}

function refuseDuration(): never {
  return refuse(says.badDuration());
}
