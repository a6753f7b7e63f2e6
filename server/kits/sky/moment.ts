import { millisecondsIn, type World } from "hearthwild";
import { type Calendar, calendarOf, daylightIn, type Month, type Season } from "./calendar.ts";

export const PHASES = ["dawn", "day", "dusk", "night"] as const;
export type Phase = (typeof PHASES)[number];

/** A date and a time in the world's calendar. */
export interface Moment {
  readonly year: number;
  /** Its place in the calendar's list of months, from 1. */
  readonly month: number;
  /** The day of the month, from 1. */
  readonly day: number;
  /** From 0, which is midnight. */
  readonly hour: number;
  /** From 0 to 59. */
  readonly minute: number;
  readonly season: "spring" | "summer" | "autumn" | "winter";
  readonly phase: "dawn" | "day" | "dusk" | "night";
}

/**
 * Gives the date and the time in a world, by its calendar.
 *
 * @example
 * ```ts
 * if (timeIn(world).day !== 1) refuse("The fair is held on the first of the month.");
 * ```
 */
export function timeIn(world: World): Moment {
  return momentAt(world, hoursAt(world));
}

/** How many hours the world has seen, with their fraction. All else is worked out from this. */
export function hoursAt(world: World, tick = world.tick): number {
  return (tick * world.tickMs) / millisecondsAnHour(world);
}

export function millisecondsAnHour(world: World): number {
  const { dayLength, hours } = calendarOf(world);
  // No hour is shorter than a tick, so that none is passed over.
  return Math.max(world.tickMs, millisecondsIn(dayLength) / hours);
}

/** The hour that has begun with this very tick, counted as `hoursAt` does, if one has. */
export function hourJustStruck(world: World): number | undefined {
  const now = Math.floor(hoursAt(world));
  return now > hoursAt(world, world.tick - 1) ? now : undefined;
}

export function momentAt(world: World, age: number): Moment {
  const calendar = calendarOf(world);
  const { hours, months, start } = calendar;
  const hour = (firstHour(calendar) + Math.floor(age)) % hours;
  const days = daysAt(calendar, age);
  let day = days % daysIn(months);
  let month = 0;
  for (const { days: length } of months) {
    if (day < length) break;
    day -= length;
    month += 1;
  }
  const season = months[month]?.season ?? "spring";
  return {
    year: start.year + Math.floor(days / daysIn(months)),
    month: month + 1,
    day: day + 1,
    hour,
    minute: Math.floor(age * 60) % 60,
    season,
    phase: phaseAt(calendar, season, hour),
  };
}

/** The whole days since the first year began. */
export function daysAt(calendar: Calendar, age: number): number {
  const { hours, months, start } = calendar;
  const before = daysIn(months.slice(0, start.month - 1)) + start.day - 1;
  return before + Math.floor((firstHour(calendar) + Math.floor(age)) / hours);
}

function firstHour({ start, hours }: Calendar): number {
  return start.hour ?? Math.round(hours / 3);
}

function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

function phaseAt(calendar: Calendar, season: Season, hour: number): Phase {
  const { dawn, dusk } = daylightIn(calendar, season);
  if (hour === dawn) return "dawn";
  if (hour === dusk) return "dusk";
  return hour > dawn && hour < dusk ? "day" : "night";
}
