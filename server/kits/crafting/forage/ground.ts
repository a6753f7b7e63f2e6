import {
  type AuthoredWorld,
  asList,
  attribute,
  conditionHolds,
  type DefinitionType,
  distanceFromHome,
  duration,
  entriesFor,
  kindToMake,
  kindToMatch,
  oneOrMany,
  reference,
  standingCondition,
  type Thing,
  wording,
  z,
} from "hearthwild";
import { toolsSchema } from "../common/need.ts";

const find = z.strictObject({
  kind: kindToMake.optional().describe("What is found. With none, the search is in vain"),
  weight: z.number().positive().default(1).describe("How likely it is beside the other finds"),
  beyond: z.int().min(0).default(0).describe("The fewest steps from the frontier's home"),
  within: z.int().min(0).optional().describe("The most steps from the frontier's home"),
  tools: toolsSchema,
  text: wording(1000).optional().describe("What the forager reads of the search"),
  if: standingCondition.optional().describe("When, and by whom, it can be found"),
});

const schema = z
  .strictObject({
    terrain: oneOrMany(z.string(), 1)
      .optional()
      .describe("Rooms with one of these for their `terrain`"),
    room: oneOrMany(reference("room", { farReaching: true }), 1)
      .optional()
      .describe("One of these rooms"),
    is: oneOrMany(kindToMatch, 1).optional().describe("Rooms of one of these kinds"),
    picks: z.int().min(1).max(100).default(3).describe("How many searches a room is good for"),
    regrows: duration.default("10m").describe("How long it takes for one to come back"),
    finds: z.array(find).min(1).describe("What a search may turn up"),
    if: standingCondition.optional().describe("When, and by whom, any of it can be found"),
  })
  .refine(
    ({ terrain, room, is }) => (terrain ?? room ?? is) !== undefined,
    "Say where it grows, with `terrain`, `room` or `is`",
  );

/** What some rooms yield to a forager. */
export type Ground = z.output<typeof schema>;
export type Find = z.output<typeof find>;

export const Foraging: DefinitionType<Ground> = {
  name: "forage",
  section: "foraging",
  schema,
  isForBuilders: true,
  overreach({ room }) {
    // Not for players: builders read it.
    const message =
      "Name the rooms of yours that it grows in. Only an admin can make it grow in every area.";
    return room === undefined ? [{ path: ["room"], message }] : [];
  },
};

export function checkGrounds(world: AuthoredWorld): void {
  for (const entry of world.entries(Foraging))
    world.needTerrains(entry, "terrain", asList(entry.value.terrain));
}

/** They are looked up at each search and not stored, so a room found long ago yields as a new one does. */
export function groundsIn(room: Thing, actor: Thing): Ground[] {
  const terrain = String(attribute(room, "terrain") ?? "");
  return [...entriesFor(actor, Foraging).values()].filter(
    (ground) =>
      (ground.terrain === undefined || asList(ground.terrain).includes(terrain)) &&
      (ground.is === undefined || asList(ground.is).some((kind) => room.is(kind))) &&
      conditionHolds({ room: ground.room }, room),
  );
}

/** What there is here and now, for someone with every tool. */
export function findsOn(grounds: readonly Ground[], room: Thing, actor: Thing): Find[] {
  const steps = distanceFromHome(room) ?? 0;
  const isOpen = (entry: Ground | Find): boolean => conditionHolds(entry.if ?? {}, room, { actor });
  return grounds
    .filter(isOpen)
    .flatMap(({ finds }) => finds)
    .filter((find) => steps >= find.beyond && steps <= (find.within ?? steps) && isOpen(find));
}
