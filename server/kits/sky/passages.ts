import { conditionHolds, oneOrMany, standingCondition, type Thing, wording, z } from "hearthwild";

const sentence = wording(1000);

/** One sentence, or several that take turns. */
export const lines = oneOrMany(sentence, 1);

/** The schema of some words that are read only while their `if` holds. */
export function passages<Text extends z.ZodType>(
  text: Text,
): z.ZodDefault<
  z.ZodArray<z.ZodObject<{ if: typeof standingCondition; text: Text }, z.core.$strict>>
> {
  return z
    .array(
      z.strictObject({
        if: standingCondition.describe("When it is read. The actor is the reader"),
        text,
      }),
    )
    .default([]);
}

export function holding<Passage extends { readonly if: Parameters<typeof conditionHolds>[0] }>(
  all: readonly Passage[],
  thing: Thing,
  reader: Thing,
): Passage[] {
  return all.filter((passage) => conditionHolds(passage.if, thing, { actor: reader }));
}
