import { z } from "zod";
import { defineService } from "../../engine/core/service.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Harm } from "../../engine/kinds/harm.ts";
import type { Module } from "../../engine/modules/module.ts";
import { Modules } from "../../engine/modules/rules.ts";
import { key } from "../../engine/schema/marks.ts";
import { keyedFields } from "../../engine/text/own-texts.ts";
import { didYouMean } from "../../engine/text/suggest.ts";

const harmSchema = z.strictObject({
  // That is where the material itself is stored.
  name: key.refine((name) => name !== "name", 'A harm cannot be called "name"'),
  stages: z.array(z.string().min(1)).min(1),
  materials: z.array(z.string()).optional(),
  properties: z.union([z.array(key), z.record(key, z.boolean())]).optional(),
  where: key.optional(),
  fades: z.boolean().optional(),
} satisfies Record<keyof Harm, z.ZodType>);

/**
 * Defines a way in which materials suffer. Name the result in a module's `harms`, and inflict it
 * with `worsen`.
 *
 * @example
 * ```ts
 * const mould = defineHarm({ name: "mould", stages: ["spotted", "furry"], materials: ["cloth"] });
 * ```
 */
export function defineHarm(harm: Harm): Harm {
  return harm;
}

export const Harms = defineService((world) => harmsIn(world.use(Modules)));

/** The look of each stage, by its key. Every start asks for them, and so finds a malformed harm. */
export function textsOfHarms(modules: readonly Module[]): [key: string, plainText: string][] {
  return [...harmsIn(modules).values()].flatMap(({ name, stages }) =>
    stages.flatMap((look, index) => keyedFields("harm", name, { [index + 1]: look })),
  );
}

/** By name. @throws SetupError if one is malformed. */
function harmsIn(modules: readonly Module[]): ReadonlyMap<string, Harm> {
  const harms = modules.flatMap((module) => module.harms ?? []);
  const known = modules.flatMap(({ materials = {} }) => Object.keys(materials));
  for (const harm of harms) {
    const { error } = harmSchema.safeParse(harm);
    if (error)
      throw new SetupError(
        "HARM",
        `The harm "${harm?.name}" is malformed:\n${z.prettifyError(error)}\n`,
        'Write `harms: [defineHarm({ name: "mould", stages: ["spotted"], materials: ["cloth"] })]`.',
      );
    const unknown = harm.materials?.find((name) => !name.includes("/") && !known.includes(name));
    if (unknown !== undefined)
      throw new SetupError(
        "HARM",
        `The harm "${harm.name}" names the material "${unknown}", which no module defines.`,
        `${didYouMean(unknown, known)} One from a world file is named as area/key.`,
      );
  }
  return new Map(harms.map((harm) => [harm.name, harm]));
}
