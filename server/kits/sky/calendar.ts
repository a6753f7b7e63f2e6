import { type DefinitionType, duration, entriesFor, type World, wording, z } from "hearthwild";

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

export const MOST_HOURS = 48;

/** When dawn and dusk come in a day of 24 hours, unless the calendar says. */
const USUAL_DAYLIGHT: Readonly<Record<Season, Daylight>> = {
  spring: { dawn: 5, dusk: 20 },
  summer: { dawn: 4, dusk: 21 },
  autumn: { dawn: 6, dusk: 20 },
  winter: { dawn: 6, dusk: 19 },
};

export const hourOfDay = z
  .int()
  .min(0)
  .max(MOST_HOURS - 1);

const month = z.strictObject({
  name: wording(60).optional().describe("By default, it is called by its season"),
  days: z.int().min(1).max(1000).default(20).describe("How many days it has"),
  season: z.enum(SEASONS).describe("The season that it is in"),
});

const season = z.strictObject({
  name: wording(60).optional().describe("What players know it as"),
  dawn: hourOfDay.optional().describe("The hour between night and day"),
  dusk: hourOfDay.optional().describe("The hour between day and night"),
});

const start = z.strictObject({
  year: z.int().default(1),
  month: z.int().min(1).default(1).describe("Its place in the list of months, from 1"),
  day: z.int().min(1).default(1),
  hour: hourOfDay.optional().describe("By default, a third of the way through the day"),
});

const fields = z.strictObject({
  dayLength: duration.default("36m").describe("How long a day and a night take in play"),
  hours: z.int().min(6).max(MOST_HOURS).default(24).describe("How many hours a day has"),
  months: z
    .array(month)
    .min(1, "Name at least one month")
    .default(SEASONS.map((season) => ({ season, days: 20 })))
    .describe("The months of a year, in order"),
  weekdays: z.array(wording(60)).default([]).describe("The names of the days of a week"),
  seasons: z
    .partialRecord(z.enum(SEASONS), season)
    .default({})
    .describe("Each season's name and daylight"),
  start: start.default(start.parse({})).describe("The moment at which the world began"),
});

export type Calendar = z.output<typeof fields>;
export type Month = z.output<typeof month>;

interface Daylight {
  readonly dawn: number;
  readonly dusk: number;
}

export const Calendars: DefinitionType<Calendar> = {
  name: "calendar",
  section: "calendars",
  schema: fields.superRefine((calendar, context) => {
    for (const [path, message] of slipsIn(calendar))
      context.addIssue({ code: "custom", path, message });
  }),
};

export const USUAL_CALENDAR = fields.parse({});

/** A world has one calendar. Of several, that is the one whose key comes first, and never a draft's. */
export function calendarOf(world: World): Calendar {
  const calendars = entriesFor(world, Calendars);
  const [key = ""] = [...calendars.keys()].sort();
  return calendars.get(key) ?? USUAL_CALENDAR;
}

export function daylightIn({ hours, seasons }: Calendar, season: Season): Daylight {
  const hourOf = (phase: keyof Daylight): number =>
    seasons[season]?.[phase] ?? Math.round((USUAL_DAYLIGHT[season][phase] * hours) / 24);
  return { dawn: hourOf("dawn"), dusk: hourOf("dusk") };
}

// Not for players: authors read these.
function* slipsIn(calendar: Calendar): Iterable<[path: string[], message: string]> {
  const { hours, months, start } = calendar;
  const tooLate = `The hours of this calendar run from 0 to ${hours - 1}`;
  const days = months[start.month - 1]?.days;
  if (days === undefined) yield [["start", "month"], `The last month is ${months.length}`];
  else if (start.day > days) yield [["start", "day"], `The last day of that month is ${days}`];
  if ((start.hour ?? 0) >= hours) yield [["start", "hour"], tooLate];
  for (const season of SEASONS) {
    const { dawn, dusk } = daylightIn(calendar, season);
    if (dusk >= hours) yield [["seasons", season], tooLate];
    else if (dusk < dawn + 2) yield [["seasons", season], "Put dusk at least two hours after dawn"];
  }
}
