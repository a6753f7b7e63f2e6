import { areaIn } from "../../engine/compiler/definitions.ts";
import { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { definitionsIn, libraryOf } from "../../engine/kinds/current-library.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { areaOrigin } from "../blueprint/origin.ts";
import type { AreaSpec } from "../blueprint/specs.ts";

/**
 * The entries of a section that apply where a Thing is, by `area/key`. One that is written in a draft
 * area applies only inside that area, and so never to the world as a whole. It loads nothing.
 *
 * @example
 * ```ts
 * const Tunes = { name: "tune", section: "tunes", schema: z.strictObject({ title: z.string() }) };
 * for (const { title } of entriesFor(actor, Tunes).values()) actor.tell(title);
 * ```
 */
export function entriesFor<Value>(
  where: Thing | World,
  type: DefinitionType<Value>,
): ReadonlyMap<string, Value> {
  const [world, place] = where instanceof Thing ? [where.world, where.area] : [where];
  const isInForce = (key: string): boolean => {
    const area = areaIn(key);
    if (area === undefined) return true;
    const spec = libraryOf(world).catalog.ofType("area").get(area) as AreaSpec | undefined;
    return !spec?.draft || place?.origin === areaOrigin(area);
  };
  const all = definitionsIn(world, type);
  if ([...all.keys()].every(isInForce)) return all;
  return new Map([...all].filter(([key]) => isInForce(key)));
}
