import { STYLES } from "hearthwild/protocol";
import { z } from "zod";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { kindToMake, kindToMatch, reference } from "../../engine/schema/marks.ts";
import { FARTHEST } from "../space/coordinates.ts";
import { LAND_TYPE } from "../space/places.ts";
import { LAND_FEATURES } from "./land/land.ts";
import { phrase } from "./phrases.ts";

const percent = z.number().min(0).max(100);
const steps = z.number().min(0);
const coordinate = z.int().min(-FARTHEST).max(FARTHEST);

function phrases(summary: string, ...blanks: string[]): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return z
    .array(phrase(...blanks))
    .default([])
    .describe(summary);
}

function range(lowest: number, summary: string): z.ZodDefault<z.ZodArray<z.ZodNumber>> {
  return z
    .array(z.number().min(lowest).max(1))
    .refine(([from = 0, to = 0]) => from < to, "Write [from, to], with the smaller number first")
    .max(2, "Write [from, to]")
    .default([lowest, 1])
    .describe(summary);
}

const rarity = {
  weight: z.number().positive().default(1).describe("How often it is picked, against the others"),
  beyond: steps.default(0).describe("Only at least this many steps from home"),
  within: steps.optional().describe("Only less than this many steps from home"),
};

const stock = z.strictObject({
  kind: kindToMake,
  ...rarity,
  group: z.int().min(1).max(20).default(1).describe("The most that are found together, far out"),
});

// Not for players: it describes fields to authors.
const nearby = phrases("What a room next door says of it", "direction");
const is = kindToMatch.optional().describe("A kind for its rooms, for properties and events");

// Not for players: it describes fields to authors.
const biome = z.strictObject({
  terrain: z.string().min(1).optional().describe("What maps call it. By default, its key"),
  elevation: range(-1, "From -1 to 1. The sea is below 0"),
  moisture: range(0, "From 0, parched, to 1, sodden"),
  temperature: range(0, "From 0, frozen, to 1, scorching"),
  feature: z.enum(LAND_FEATURES).optional().describe("It lies only along this"),
  blocks: z.boolean().default(false).describe("It cannot be walked, as deep water and cliffs"),
  symbol: z
    .string()
    .regex(/^[!-?A-~]$/, "Use one letter, digit or mark, other than @")
    .default(".")
    .describe("What `map` draws"),
  style: z.enum(STYLES).optional().describe("How `map` colours it"),
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'Write a colour in quotes, such as "#52904f"')
    .default("#8fb25e")
    .describe("Its colour in a picture"),
  is,
  names: phrases("Its rooms' names"),
  descriptions: phrases("How a room's description opens"),
  details: phrases("A second sentence"),
  nearby,
  onward: phrases("Where it goes on from a room of its own", "direction"),
  regions: phrases("Names for a region that it fills", "place"),
  creatures: z.array(stock).default([]).describe("What may live in a new room"),
  finds: z.array(stock).default([]).describe("What may lie in a new room"),
});

const landmark = z.strictObject({
  name: phrase("place"),
  description: phrase(),
  nearby,
  biomes: z.array(reference("biome")).min(1, "Name at least one biome").describe("Where it stands"),
  ...rarity,
  series: z
    .string()
    .optional()
    .describe("One of the frontier's `series`, which then places it, and chance does not"),
  is,
  contents: z.array(kindToMake).default([]).describe("What is found there"),
});

// Not for players: it describes fields to authors.
const series = z.strictObject({
  spacing: z.int().min(8).max(1000).describe("Each square with this side has one of its landmarks"),
  far: percent.default(100).describe("The percent of squares that have one, in the wild"),
});

export const settingsSchema = z.strictObject({
  home: z
    .array(coordinate)
    .length(2, "Write [x, y]")
    .default([0, 0])
    .describe("Where the highways cross, and danger is least"),
  wild: z.number().positive().default(150).describe("The steps from home to the greatest danger"),
  creaturesNear: percent.default(4).describe("The percent of rooms with a creature, at home"),
  creaturesFar: percent.default(25).describe("The same, in the wild"),
  finds: percent.default(6).describe("The percent of rooms with a find"),
  landmarks: percent.default(0.3).describe("The percent of rooms with a landmark"),
  series: z
    .record(z.string(), series)
    .default({})
    .describe("Sets of landmarks that are spread evenly, so that one is always near"),
  places: z
    .array(phrase())
    .optional()
    .describe("Makes the names that fill in {place}. By default, Far"),
  // Not for players: it describes fields to authors.
  settlement: phrases("What a room next to an authored area says of it", "direction", "area"),
});

export type FrontierSettings = z.output<typeof settingsSchema>;
export type Encounter = z.output<typeof stock>;
export type Rarity = Pick<Encounter, keyof typeof rarity>;
export type LandmarkSpec = z.output<typeof landmark>;
export type Landmark = LandmarkSpec & { readonly id: string };
export type SeriesSpec = z.output<typeof series>;
export type BiomeSpec = z.output<typeof biome>;

export const Biomes: DefinitionType<BiomeSpec> = {
  name: LAND_TYPE,
  section: "biomes",
  schema: biome,
};

export const Landmarks: DefinitionType<LandmarkSpec> = {
  name: "landmark",
  section: "landmarks",
  schema: landmark,
};

export const Frontiers: DefinitionType<FrontierSettings> = {
  name: "frontier",
  section: "frontiers",
  schema: settingsSchema,
};
