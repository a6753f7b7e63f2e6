import { Room, roomOf, type Thing } from "hearthwild";
import { type Chances, chancesIn, climateOf, WEATHERS, type Weather } from "./climate.ts";
import { hoursAt, momentAt } from "./moment.ts";
import { drift } from "./noise.ts";

/** After this many hours, or this many steps, the weather owes nothing to what it was. */
const SPELL_HOURS = 12;
const FRONT_STEPS = 96;
/** A square of this side has one sky, so that a town does not have two. */
const PATCH_STEPS = 16;
/** A new world is fine for this many hours, and takes as many again to come round to its climate. */
const FINE_HOURS = 6;

/**
 * Gives the weather where a Thing is. Indoors, that is the weather outside.
 *
 * @example
 * ```ts
 * actor.tell(`The needle points to ${weatherAt(room)}.`);
 * ```
 */
export function weatherAt(thing: Thing): Weather {
  return weatherThen(thing, hoursAt(thing.world));
}

/** It changes only on the hour. */
export function weatherThen(thing: Thing, age: number): Weather {
  const { world } = thing;
  const room = roomOf(thing) ?? thing;
  const hour = Math.floor(age);
  const { x = 0, y = 0 } = room.find(Room)?.state ?? {};
  const chances = chancesIn(climateOf(room), momentAt(world, hour).season);
  const front = drift(world.seed, [hour / SPELL_HOURS, patch(x), patch(y)]);
  const settled = Math.min(1, Math.max(0, hour / FINE_HOURS - 1));
  return weatherOf(chances, front * settled + finest(chances) * (1 - settled));
}

function patch(steps: number): number {
  return (Math.round(steps / PATCH_STEPS) * PATCH_STEPS) / FRONT_STEPS;
}

/** Lays the chances end to end from 0 to 1, and finds the one that a front falls in. */
function weatherOf(chances: Chances, front: number): Weather {
  const possible = WEATHERS.filter((weather) => chances[weather]);
  let left = front * total(chances);
  for (const weather of possible) {
    left -= chances[weather] ?? 0;
    if (left < 0) return weather;
  }
  return possible.at(-1) ?? "clear";
}

/** The front that falls in the middle of clear weather, or where that would be. */
function finest(chances: Chances): number {
  return ((chances.fog ?? 0) + (chances.clear ?? 0) / 2) / total(chances);
}

function total(chances: Chances): number {
  return WEATHERS.reduce((sum, weather) => sum + (chances[weather] ?? 0), 0);
}
