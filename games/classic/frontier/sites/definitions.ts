import {
  type DefinitionType,
  duration,
  entriesFor,
  kindToMake,
  type LandmarkSighting,
  reference,
  type World,
  z,
} from "hearthwild";
import { dice } from "hearthwild/rpg";

const sort = z.enum(["ruin", "lair"]);
const line = z.string().trim().min(1).max(500);
const level = z.int().min(1).max(1000);

const site = z.strictObject({
  landmark: reference("landmark").describe("The landmark that gives it a room"),
  sort: sort.describe("A ruin is delved, and a lair is cleared"),
  sign: line.describe('What is noticed from a few steps off, with no stop: "A wheel creaks"'),
  pack: kindToMake.describe("What lives there, if its tier has a pack"),
  chief: kindToMake.optional().describe("What leads them, if its tier has a chief"),
  hazard: line.optional().describe("What hurts whoever delves it, if its tier has a hazard"),
  warning: line
    .optional()
    .describe("What players should know before they go in, such as that it is dark"),
  reward: line.describe("How the reward is come by"),
});

const tier = z.strictObject({
  sort,
  beyond: z.number().min(0).default(0).describe("It holds from this many steps from home"),
  level: level.describe("The level that players are told it suits"),
  group: z.boolean().default(false).describe("They are told to bring company"),
  pack: z.strictObject({ level, count: z.int().min(1).max(10) }).optional(),
  chief: z
    .strictObject({ level, health: z.int().min(1), experience: z.int().min(0), gold: dice })
    .optional(),
  refill: duration.default("15m").describe("How long after the last death its creatures return"),
  hazard: dice.optional().describe("The harm of delving, to someone who is not nimble enough"),
  contents: z
    .array(kindToMake)
    .default([])
    .describe("Its caches and boxes, which are replaced for newcomers to it"),
  experience: z.int().min(0).describe("Part of the reward, which each character has once"),
  gold: dice,
  items: z.array(kindToMake).min(1).describe("The reward has one of these"),
});

export type Tier = z.output<typeof tier>;
export type Site = z.output<typeof site> & { readonly tier: Tier };

export const Sites: DefinitionType<z.output<typeof site>> = {
  name: "frontier site",
  section: "frontierSites",
  schema: site,
};

export const Tiers: DefinitionType<Tier> = {
  name: "frontier tier",
  section: "frontierTiers",
  schema: tier,
};

/** The ruin or lair that a landmark is, if it is one. Its land gives it a theme, and its distance a tier. */
export function siteOf(
  world: World,
  { landmark, fromHome }: Pick<LandmarkSighting, "landmark" | "fromHome">,
): Site | undefined {
  const theme = [...entriesFor(world, Sites).values()].find((each) => each.landmark === landmark);
  const [tier] = [...entriesFor(world, Tiers).values()]
    .filter(({ sort, beyond }) => sort === theme?.sort && beyond <= fromHome)
    .sort((a, b) => b.beyond - a.beyond);
  return theme && tier && { ...theme, tier };
}
