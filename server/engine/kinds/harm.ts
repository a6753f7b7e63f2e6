import { z } from "zod";
import { defineService } from "../core/service.ts";
import { SetupError } from "../core/setup-error.ts";
import { key } from "../schema/marks.ts";
import { didYouMean } from "../text/suggest.ts";
import type { MaterialSpec, PropertiesSpec } from "./specs.ts";

/** A way in which a material can suffer, stage by stage, as wood burns and iron rusts. */
export interface Harm {
  /** Each Thing's stage is stored under it. */
  readonly name: string;
  /** How a Thing looks at each stage, the mildest first: `["charred", "burnt black"]`. */
  readonly stages: readonly string[];
  /** What is made of one of these suffers it. One from a world file is named `area/key`. */
  readonly materials?: readonly string[];
  /** What has all these properties suffers it. With neither this nor `materials`, everything does. */
  readonly properties?: PropertiesSpec;
  /** A property of rooms, such as `damp`. What lies in such a room worsens by itself. */
  readonly where?: string;
  /** It passes by itself, once the Thing is out of such a room. */
  readonly fades?: boolean;
}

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

export const Harms = defineService((): ReadonlyMap<string, Harm> => new Map());

interface HarmingModule {
  readonly harms?: readonly Harm[];
  readonly materials?: Readonly<Record<string, MaterialSpec>>;
}

/** By name. @throws SetupError if one is malformed. */
export function harmsIn(modules: readonly HarmingModule[]): ReadonlyMap<string, Harm> {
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
