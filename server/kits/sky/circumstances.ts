import type { Circumstance, Thing } from "hearthwild";
import { MOST_HOURS, SEASONS } from "./calendar.ts";
import { WEATHERS } from "./climate.ts";
import { PHASES, timeIn } from "./moment.ts";
import { isOutdoors } from "./outdoors.ts";
import { weatherAt } from "./weather.ts";

const HOURS = Array.from({ length: MOST_HOURS }, (_, hour) => `hour-${hour}`);

export const circumstances: Readonly<Record<string, Circumstance>> = {
  outdoors: isOutdoors,
  ...oneOf(PHASES, ({ world }) => timeIn(world).phase),
  ...oneOf(SEASONS, ({ world }) => timeIn(world).season),
  ...oneOf(WEATHERS, weatherAt),
  ...oneOf(HOURS, ({ world }) => `hour-${timeIn(world).hour}`),
};

function oneOf(
  names: readonly string[],
  current: (thing: Thing) => string,
): Record<string, Circumstance> {
  return Object.fromEntries(names.map((name) => [name, (thing: Thing) => current(thing) === name]));
}
