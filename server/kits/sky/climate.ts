import {
  asList,
  attribute,
  type DefinitionType,
  defineBehavior,
  definitionsIn,
  entriesFor,
  oneOrMany,
  reference,
  type Thing,
  z,
} from "hearthwild";
import type { Season } from "./calendar.ts";
import { lines, passages } from "./passages.ts";

/** In the order in which one gives way to the next. */
export const WEATHERS = ["fog", "clear", "cloudy", "rain", "snow", "storm"] as const;

/** What the sky can be doing. */
export type Weather = "fog" | "clear" | "cloudy" | "rain" | "snow" | "storm";

export type Chances = Readonly<Partial<Record<Weather, number>>>;

const TEMPERATE: Readonly<Record<Season, Chances>> = {
  spring: { fog: 5, clear: 45, cloudy: 27, rain: 20, storm: 3 },
  summer: { fog: 2, clear: 60, cloudy: 22, rain: 10, storm: 6 },
  autumn: { fog: 12, clear: 30, cloudy: 28, rain: 24, storm: 6 },
  winter: { fog: 10, clear: 28, cloudy: 32, snow: 26, storm: 4 },
};

const chances = z
  .partialRecord(z.enum(WEATHERS), z.number().min(0))
  .refine((each) => Object.values(each).some(Boolean), "Give some weather a chance above 0")
  .optional();
const ofSeason = chances.describe("In this season, in place of `chances`");

const climate = z.strictObject({
  terrain: oneOrMany(z.string(), 1).optional().describe("It holds in rooms of these terrains"),
  default: z.boolean().default(false).describe("It holds wherever no other climate does"),
  chances: chances.describe("How much of the time each weather has, against the others"),
  spring: ofSeason,
  summer: ofSeason,
  autumn: ofSeason,
  winter: ofSeason,
  sky: passages(lines).describe("A room's line of sky. The first that holds is read"),
  news: z
    .partialRecord(z.enum([...WEATHERS, "dawn", "dusk", "night"]), lines)
    .default({})
    .describe("What those outdoors are told when each of these begins"),
});

export type Climate = z.output<typeof climate>;

export const Climates: DefinitionType<Climate> = {
  name: "climate",
  section: "climates",
  schema: climate,
  isForBuilders: true,
  overreach({ terrain, default: isDefault }) {
    // Not for players: builders read it.
    const message =
      "That makes it hold in other areas too, so only an admin can save it. Name this climate in your area or its rooms.";
    if (terrain !== undefined) return [{ path: ["terrain"], message }];
    return isDefault ? [{ path: ["default"], message }] : [];
  },
};

export const InClimate = defineBehavior({
  name: "hearthwild.climate",
  summary: "Gives a room, or all the rooms of an area, a climate",
  wholeOnly: true,
  state: { is: reference("climate").describe("The key of the climate") },
});

const USUAL = climate.parse({});

/** The room's own, or else that of its terrain, its area or the world. */
export function climateOf(room: Thing): Climate {
  const climates = definitionsIn(room.world, Climates);
  const namedBy = (place?: Thing): Climate | undefined =>
    climates.get(place?.find(InClimate)?.state.is ?? "");
  const all = [...entriesFor(room, Climates).values()];
  const terrain = String(attribute(room, "terrain") ?? "");
  return (
    namedBy(room) ??
    all.find((each) => asList(each.terrain).includes(terrain)) ??
    namedBy(room.area) ??
    all.find((each) => each.default) ??
    USUAL
  );
}

export function chancesIn(climate: Climate, season: Season): Chances {
  return climate[season] ?? climate.chances ?? TEMPERATE[season];
}
