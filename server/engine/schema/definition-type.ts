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
  /** Whether an area's builders may change its entries in the editor. Say so only if an entry has no effect beyond its area. By default, only admins may. */
  readonly isForBuilders?: boolean;
  /** Finds what makes one entry act beyond its area after all. Only an admin may save such an entry. */
  overreach?(
    value: Value,
  ): readonly { readonly path: readonly (string | number)[]; readonly message: string }[];
  /** @internal Its entries stand for Things in the world, so they are compiled one by one and not into the library. */
  readonly isPlanned?: boolean;
}
