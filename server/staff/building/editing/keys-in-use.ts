import { validate as isId } from "uuid";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { World } from "../../../engine/core/world.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { EditLayer, FormerFiles } from "../../../features/blueprint/layers.ts";
import { areaOrigin } from "../../../features/blueprint/origin.ts";
import { shelfOf } from "../../../features/shelf/lots.ts";

/** One of these would hide the game's own of that name from all that names it in the area. */
const BUILT_ON = ["kind", "trait", "material"];

/** Why something new cannot have a key, if it cannot. It would take over what waits for that key to return. */
export function whyKeyIsTaken(world: World, key: string): string | undefined {
  const { compiler, outlines } = blueprintOf(world);
  const { type, id, name } = parseKey(key);
  if (compiler.known.get(key))
    return `There is ${type === "area" ? "an" : "a"} ${type} "${name}" already.`;

  if (type === "area" && isId(id)) return "Only a region of the frontier goes by an id.";
  if (BUILT_ON.includes(type) && compiler.known.get(`${type}:${name}`))
    return `There is a ${type} "${name}" already.`;

  const isPlace = type === "area" || type === "room";
  const lots = isPlace ? shelfOf(world).awaiting(type === "area" ? areaOrigin(id) : id) : [];
  const isAway = isPlace && world.records(FormerFiles).get(key) !== undefined;
  if (isAway || world.records(EditLayer).get(key) || lots.some(({ things }) => things > 0))
    return `The ${type} "${id}" is on the shelf, and may come back.`;

  for (const [former, other] of outlines.about("was").flatMap(([, { formerKeys }]) => formerKeys))
    if (former === key) return `The ${type} "${parseKey(other).id}" says that it was "${name}".`;
  return undefined;
}
