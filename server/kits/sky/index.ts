import type { Module } from "hearthwild";
import { Calendars } from "./calendar.ts";
import { circumstances } from "./circumstances.ts";
import { Climates, InClimate } from "./climate.ts";

export type { Weather } from "./climate.ts";
export { type Moment, timeIn } from "./moment.ts";
export { weatherAt } from "./weather.ts";

/** Days, seasons and weather, with the descriptions, triggers and daily rounds that follow them. */
export const sky: Module = {
  definitionTypes: [Calendars, Climates],
  behaviors: [InClimate],
  circumstances,
};
