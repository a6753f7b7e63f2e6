import { refuse } from "../../engine/core/refusal.ts";
import { duration, millisecondsIn } from "../../engine/schema/duration.ts";

const MAX_REASON_LENGTH = 300;
const LONGEST_MS = millisecondsIn("100y");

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
  if (typed.length > MAX_REASON_LENGTH)
    refuse(`A reason can be ${MAX_REASON_LENGTH} characters at most.`);
  return typed;
}

/** "2030-01-31 18:05 UTC" */
export function timestamp(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

function lengthOf(time: string): number {
  if (/^\p{L}/u.test(time)) return Number.POSITIVE_INFINITY;
  const length = millisecondsIn(duration.safeParse(time.toLowerCase()).data ?? refuseDuration());
  return length >= 1000 && length <= LONGEST_MS ? length : refuseDuration();
}

function refuseDuration(): never {
  return refuse(
    'Write a duration as one number and its unit, such as 30m, 12h, 7d or 2w, or as "forever".',
  );
}
