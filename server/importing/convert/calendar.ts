import { HOUR_MS } from "../../circle/facts/hours.ts";
import { table } from "../read/flags.ts";
import type { Yaml } from "./conversion.ts";

const HOURS = 24;
const MONTHS = {
  winter: table("Firstfrost Wolftide Longnight Rime"),
  spring: table("Thaw Seedtime Blossom Greening"),
  summer: table("Haytime Highsun Swelter Harvest Gleaning"),
  autumn: table("Leaffall Mist Gloaming Embers"),
};

/** Circle's year for the sky kit: 17 months of 35 days, in which the sun always rises at 5 and sets at 21. */
export const CALENDAR: Yaml = {
  dayLength: `${(HOURS * HOUR_MS) / 60_000}m`,
  hours: HOURS,
  months: Object.entries(MONTHS).flatMap(([season, names]) =>
    names.map((name) => ({ name, days: 35, season })),
  ),
  seasons: Object.fromEntries(Object.keys(MONTHS).map((season) => [season, { dawn: 5, dusk: 21 }])),
  start: { month: 5 },
};
