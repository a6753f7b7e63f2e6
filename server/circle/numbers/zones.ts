import { areaIn, type DefinitionType, definitionsIn, type World, z } from "hearthwild";

const zone = z.strictObject({
  number: z.int().min(0).describe("The zone's own number"),
  first: z.int().min(0).describe("The lowest vnum in it"),
  last: z.int().min(0).describe("The highest vnum in it"),
  listed: z
    .strictObject({
      name: z.string().describe("What the list calls it"),
      min: z.int().min(0).optional().describe("The lowest level that it was built for"),
      max: z.int().min(0).optional().describe("The highest"),
    })
    .optional()
    .describe("Its line in the list of `areas`. Without this, it has none"),
});

/** Says which vnums an area has, so that finding one reads no other area. */
export const Zones: DefinitionType<z.output<typeof zone>> = {
  name: "zone",
  section: "zones",
  schema: zone,
};

export function isImported(world: World): boolean {
  return definitionsIn(world, Zones).size > 0;
}

/** The areas in which a vnum may be. One that no zone claims is at home in that of its hundreds. */
export function areasWith(world: World, vnum: number): string[] {
  const areas: string[] = [];
  for (const [key, { number, first, last }] of definitionsIn(world, Zones))
    if ((first <= vnum && vnum <= last) || number === Math.floor(vnum / 100))
      areas.push(areaIn(key) ?? "");
  return areas;
}
