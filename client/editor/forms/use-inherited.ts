import type { Inherited } from "../../../shared/editor/inheriting.ts";
import type { Path } from "../../../shared/editor/values.ts";

/** What a definition inherits, or the placement, part or door at `path` in it. Hand it to `Fields`. */
export function useInherited(_definition: string, _path: Path = []): Inherited | undefined {
  return undefined;
}
