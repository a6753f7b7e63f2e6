import { areaIn } from "../../engine/compiler/definitions.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { areaOrigin } from "../blueprint/origin.ts";
import type { AreaSpec } from "../blueprint/specs.ts";

/**
 * Does an entry of a section apply where a Thing is? One that is written in a draft area applies
 * only inside that area. It loads nothing.
 *
 * @example
 * ```ts
 * if (!isInForce("cellar/dirge", actor)) refuse("You know no such tune.");
 * ```
 */
export function isInForce(key: string, thing: Thing): boolean {
  const area = areaIn(key);
  if (area === undefined) return true;
  const spec = libraryOf(thing.world).catalog.ofType("area").get(area) as AreaSpec | undefined;
  return !spec?.draft || thing.area?.origin === areaOrigin(area);
}
