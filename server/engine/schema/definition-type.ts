import type { z } from "zod";
/** A further section that world files may have, such as `biomes`. */
export interface DefinitionType<Value = unknown> {
  /** What one entry is called: "biome". */
  readonly name: string;
  /** The key in a world file: "biomes". */
  readonly section: string;
  /** What each entry is checked against. */
  readonly schema: z.ZodType<Value>;
  /** @internal Its entries stand for Things in the world, so they are compiled one by one and not into the library. */
  readonly isPlanned?: boolean;
}
