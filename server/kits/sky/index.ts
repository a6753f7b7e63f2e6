import type { Module } from "hearthwild";
import { Calendars } from "./calendar.ts";
import { catchUpOnRounds } from "./catch-up.ts";
import { checkSky } from "./check.ts";
import { circumstances } from "./circumstances.ts";
import { Climates, InClimate } from "./climate.ts";
import { lookAtSky, time, weather } from "./commands.ts";
import { Descriptions, descriptionNow } from "./descriptions.ts";
import { tellOfTheSky } from "./news.ts";
import { Rounds } from "./rounds.ts";
import { showTheSky } from "./sky-line.ts";
import { newsSays, skySays, timeSays, weatherSays } from "./sky-sentences.ts";
import { roundsSays } from "./take-leg.ts";
import { SkyWatcher, triggers } from "./triggers.ts";

export type { Weather } from "./climate.ts";
export { type Moment, timeIn } from "./moment.ts";
export { weatherAt } from "./weather.ts";

/** Days, seasons and weather, with the descriptions, triggers and daily rounds that follow them. */
export const sky: Module = {
  givesWay: true,
  definitionTypes: [Calendars, Climates],
  check: checkSky,
  behaviors: [InClimate, Descriptions, Rounds, SkyWatcher],
  commands: [time, weather],
  around: { look: lookAtSky },
  circumstances,
  triggers,
  perception: { descriptionFor: descriptionNow },
  sentences: [timeSays, weatherSays, skySays, newsSays, roundsSays],
  listen(on) {
    tellOfTheSky(on);
    catchUpOnRounds(on);
    showTheSky(on);
  },
};
