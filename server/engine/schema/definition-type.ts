import type { z } from "zod";
/** A further section that world files may have, such as `biomes`. */
export interface DefinitionType<Value = unknown> {
  /** What one entry is called: "biome". */
  readonly name: string;
  /** The key in a world file: "biomes". */
  readonly section: string;
  /** What each entry is checked against. */
  readonly schema: z.ZodType<Value>;
  /** Gives an entry's `id`, from its key without the area. If it is set, no two entries may share one, even in different areas. */
  idOf?(key: string, value: Value): string;
  /** @internal Its entries stand for Things in the world, so they are compiled one by one and not into the library. */
  readonly isPlanned?: boolean;
}
