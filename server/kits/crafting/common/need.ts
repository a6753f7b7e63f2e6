import {
  asList,
  hasProperty,
  hasTag,
  kindToMatch,
  materialOf,
  oneOrMany,
  type Part,
  reference,
  type Thing,
  wording,
  z,
} from "hearthwild";

const needFields = {
  kind: oneOrMany(kindToMatch, 1).optional().describe("It is of one of these kinds"),
  material: oneOrMany(reference("material"), 1)
    .optional()
    .describe("It is of one of these materials"),
  property: oneOrMany(z.string().min(1), 1).optional().describe("It has all of these properties"),
  tag: oneOrMany(z.string().min(1), 1).optional().describe("It has all of these tags"),
  called: wording(200).optional().describe('What players are told to find: "something sharp"'),
};

/** What an ingredient or a tool has to be. */
export type Need = z.output<z.ZodObject<typeof needFields>>;

/** The schema of a need, with any further fields. */
export function needWith<Fields extends z.ZodRawShape>(
  fields: Fields,
): z.ZodObject<typeof needFields & Fields, z.core.$strict> {
  return z
    .strictObject({ ...needFields, ...fields })
    .refine(
      (need) => ["kind", "material", "property", "tag"].some((field) => field in need),
      "Say what it has to be, with `kind`, `material`, `property` or `tag`",
    );
}

export const toolsSchema = z
  .array(needWith({}))
  .max(10)
  .default([])
  .describe("What must be carried or in the room, whole or as a part. It is not used up");

/** Does a Thing or a part meet a need? A part is of its owner's kind. */
export function meets(subject: Thing | Part, { kind, material, property, tag }: Need): boolean {
  const thing = "owner" in subject ? subject.owner : subject;
  return (
    (kind === undefined || asList(kind).some((each) => thing.is(each))) &&
    (material === undefined || asList(material).includes(materialOf(subject) ?? "")) &&
    asList(property).every((each) => hasProperty(subject, each)) &&
    asList(tag).every((each) => hasTag(subject, each))
  );
}
