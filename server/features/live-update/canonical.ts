import { parseDirection } from "hearthwild/protocol";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { type Checker, conform } from "../../engine/schema/conform.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import { exitSpecOf, type RoomSpec } from "../blueprint/specs.ts";

/** A checked definition in the one form that is stored: short references, directions in full, and exits as maps. */
export function canonical(world: World, key: string, written: JsonObject): JsonObject {
  const type = blueprintOf(world).compiler.types.get(parseKey(key).type);
  const trusting: Checker = {
    report: () => undefined,
    resolve: (_mark, name) => localName(key, name),
    attributeFault: () => undefined,
  };
  const even = (type ? conform(type.schema, written, [], trusting) : written) as JsonObject;
  if (type?.name !== "room") return even;

  const { exits = {}, contents = [], ...room } = even as RoomSpec;
  const ways = Object.entries(exits).map(([direction, exit]) => [
    parseDirection(direction),
    exitSpecOf(exit),
  ]);
  return {
    ...room,
    ...(ways.length > 0 && { exits: Object.fromEntries(ways) }),
    ...(contents.length > 0 && { contents }),
  } as JsonObject;
}
