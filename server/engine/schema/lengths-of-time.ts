import type { Span } from "hearthwild/protocol";
import { defineSentences } from "../words/sentences.ts";
import { series, text } from "../words/spans.ts";
import { duration, millisecondsIn } from "./duration.ts";

export const timeSays = defineSentences("time", {
  seconds: "{count, plural, one {# second} other {# seconds}}",
  minutes: "{count, plural, one {# minute} other {# minutes}}",
  hours: "{count, plural, one {# hour} other {# hours}}",
  days: "{count, plural, one {# day} other {# days}}",
  weeks: "{count, plural, one {# week} other {# weeks}}",
  years: "{count, plural, one {# year} other {# years}}",
});

/** In milliseconds, the largest first. */
const UNITS = {
  years: millisecondsIn("1y"),
  weeks: millisecondsIn("1w"),
  days: millisecondsIn("1d"),
  hours: millisecondsIn("1h"),
  minutes: millisecondsIn("1m"),
  seconds: millisecondsIn("1s"),
} as const;

type Unit = keyof typeof UNITS;

/** One part of a length of time, such as the 30 minutes of "1h 30m". */
export type TimePart = readonly [count: number, unit: Unit];

/** Undefined if it is no unit of a second or more. */
export function partOf(count: string, word: string): TimePart | undefined {
  const one = duration.safeParse(`1${word.toLowerCase()}`).data;
  const unit = (Object.keys(UNITS) as Unit[]).find(
    (name) => one && UNITS[name] === millisecondsIn(one),
  );
  return unit && [Number(count), unit];
}

export function sumOf(parts: readonly TimePart[]): number {
  return Math.round(parts.reduce((sum, [count, unit]) => sum + count * UNITS[unit], 0));
}

/** "1 hour and 30 minutes" */
export function inWords(parts: readonly TimePart[]): Span[] {
  return text`${series(parts.map(([count, unit]) => timeSays[unit]({ count })))}`;
}

/**
 * Puts a length of time into words that a game can translate, such as "1 hour and 30 minutes". It
 * uses the largest unit that fits and the next below, and is never less than a second.
 *
 * @example
 * ```ts
 * actor.tell(text`The ferry leaves in ${lengthOfTime(90_000)}.`);
 * ```
 */
export function lengthOfTime(milliseconds: number): Span[] {
  const steps = [
    ["days", "hours"],
    ["hours", "minutes"],
    ["minutes", "seconds"],
  ] as const;
  for (const [large, small] of steps) {
    if (milliseconds < UNITS[large] - UNITS[small] / 2) continue;
    const [smalls, each] = [Math.round(milliseconds / UNITS[small]), UNITS[large] / UNITS[small]];
    const parts: TimePart[] = [
      [Math.floor(smalls / each), large],
      [smalls % each, small],
    ];
    return inWords(parts.filter(([count]) => count > 0));
  }
  return inWords([[Math.max(1, Math.round(milliseconds / UNITS.seconds)), "seconds"]]);
}
