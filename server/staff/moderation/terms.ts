import { refuse } from "../../engine/core/refusal.ts";
import { millisecondsIn } from "../../engine/schema/duration.ts";
import { partOf, sumOf, type TimePart } from "../../engine/schema/lengths-of-time.ts";
import { moderatorSays as says } from "./moderation-sentences.ts";

const MAX_REASON_LENGTH = 300;
const LONGEST_MS = millisecondsIn("100y");
/** No more than a reason and a duration, which spares the patterns a long line. */
const MAX_TERMS_LENGTH = MAX_REASON_LENGTH + 100;

const UNIT = "(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?|y|yrs?|years?)";
const PART = String.raw`(\d*\.?\d+) *(${UNIT})(?!\p{L})`;
const TIME = `(?<time>forever|permanent(?:ly)?|${PART}(?:,? *(?:and +)?${PART})*)`;
const TIME_FIRST = new RegExp(`^(?:for +)?${TIME}[,:.]?(?: +|$)`, "iu");
const TIME_LAST = new RegExp(String.raw`,? +(?:for +)?\(?${TIME}\)?\.?$`, "iu");

const LONG_UNIT = "(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|wk|fortnight|month|mo|year|yr)s?";
const NUMBER_WORD = "an?|one|two|three|four|five|six|seven|ten|twelve|fifteen|twenty|thirty|few";
/** Left in a reason, these would be a duration that is passed over. */
const STRAY_TIME = new RegExp(
  String.raw`^(?:for +)?-?\.?\d|\d *(?:${UNIT}|${LONG_UNIT})\b|(?:^|\bfor +)(?:half +|a +)?(?:${NUMBER_WORD}) +${LONG_UNIT}\b|\b(?:${NUMBER_WORD}) +${LONG_UNIT}\.?$`,
  "i",
);
/** After a duration, these would be more of it. */
const MORE_TIME = new RegExp(
  String.raw`^(?:and +)?(?:\d+ *${LONG_UNIT}\b|\d+$|a half\b)|(?<!\bfor) \d+[smhdwy]$`,
  "i",
);

const ADDRESS = /\bid:\S+|[\da-f:]*(\d+(\.(\d+|\*)){3}|::|(:[\da-f]+){3})[\da-f:]*/gi;

export interface Terms {
  /** In milliseconds. Infinity for "forever", and undefined if none was given. */
  readonly duration: number | undefined;
  /** The duration as it was given, if it ends. */
  readonly parts?: readonly TimePart[];
  readonly reason: string;
}

/** Reads "2h spamming", "spamming for 1h 30m", "forever spamming" or just "spamming". */
export function readTerms(typed: string): Terms {
  if (typed.length > MAX_TERMS_LENGTH) readReason(typed);
  const line = typed.replace(/\s+/g, " ");
  const first = TIME_FIRST.exec(line);
  const found = first ?? TIME_LAST.exec(line);
  const reason = readReason(
    found ? (first ? line.slice(first[0].length) : line.slice(0, found.index)) : line,
  );
  const time = found?.groups?.time;
  const lacksUnit = /h(?:ou)?r?s?$/i.test(time ?? "") && /^[1-5]\d\b/.test(reason);
  if (first ? MORE_TIME.test(reason) || lacksUnit : STRAY_TIME.test(reason)) refuseDuration();
  if (time === undefined) return { duration: undefined, reason };
  if (/^\p{L}/u.test(time)) return { duration: Number.POSITIVE_INFINITY, reason };

  const parts = [...time.matchAll(new RegExp(PART, "giu"))].map(
    ([, count = "", unit = ""]) => partOf(count, unit) ?? refuseDuration(),
  );
  const duration = sumOf(parts);
  const isRepeated = new Set(parts.map(([, unit]) => unit)).size < parts.length;
  if (isRepeated || duration < 1000 || duration > LONGEST_MS) refuseDuration();
  return { duration, parts, reason };
}

/** For a command that takes effect at once, where a duration would be passed over. */
export function namesDuration(typed: string): boolean {
  return TIME_FIRST.test(typed) || /\s\d+[smhdwy]$/i.test(typed);
}

/** As `readTerms`, for a ban on whom or what is named. */
export function readBanTerms(name: string, typed: string): Terms {
  const terms = readTerms(typed);
  if (terms.duration === undefined || terms.reason === "") refuse(says.banNeedsTerms({ name }));
  return terms;
}

/** A reason is kept for good in the audit log, and an address must not be, so it loses any. */
export function readReason(typed: string): string {
  if (typed.length > MAX_REASON_LENGTH) refuse(says.reasonTooLong({ most: MAX_REASON_LENGTH }));
  return typed.replace(ADDRESS, "[address]");
}

/** "2030-01-31 18:05 UTC" */
export function timestamp(at: number): string {
  // Not for players, but for the audit log.
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

function refuseDuration(): never {
  return refuse(says.badDuration());
}
