import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { Translator } from "../../engine/compiler/translator.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { authoredValue } from "../blueprint/layers.ts";
import { placementsIn } from "./by-serial.ts";

/** One room's placement as another must write it. Plain keys and an `id` mean something else in another area. */
export function asWrittenIn(
  world: World,
  placement: JsonObject,
  from: string,
  to: string,
): JsonObject {
  if (parseKey(from).area === parseKey(to).area) return placement;
  const { behaviors, definitions: inCode } = world.use(Vocabulary);
  const { id: _id, ...nameless } = placement;
  const room = new Translator(behaviors, []).definition(
    blueprintOf(world).compiler.types.get("room")?.schema,
    { contents: [nameless] },
    { from, to, isKnown: (key) => inCode.has(key) || authoredValue(world, key) !== undefined },
  );
  return placementsIn(room)[0] ?? nameless;
}
