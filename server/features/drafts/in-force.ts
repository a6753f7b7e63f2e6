import { areaIn } from "../../engine/compiler/definitions.ts";
import { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { areaOrigin } from "../blueprint/origin.ts";
import type { AreaSpec } from "../blueprint/specs.ts";

/**
 * Does an entry of a section apply where a Thing is? One that is written in a draft area applies
 * only inside that area, and so never to the world as a whole. It loads nothing.
 *
 * @example
 * ```ts
 * if (!isInForce("cellar/dirge", actor)) refuse("You know no such tune.");
 * ```
 */
export function isInForce(key: string, where: Thing | World): boolean {
  const area = areaIn(key);
  if (area === undefined) return true;
  const [world, place] = where instanceof Thing ? [where.world, where.area] : [where];
  const spec = libraryOf(world).catalog.ofType("area").get(area) as AreaSpec | undefined;
  return !spec?.draft || place?.origin === areaOrigin(area);
}
