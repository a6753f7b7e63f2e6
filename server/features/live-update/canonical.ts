import equal from "fast-deep-equal";
import { parseWay } from "hearthwild/protocol";
import type { Compiler } from "../../engine/compiler/compiler.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { type Checker, conform } from "../../engine/schema/conform.ts";
import { exitSpecOf, type RoomSpec } from "../blueprint/specs.ts";
import { bare } from "../placements/lines.ts";

/** A checked definition in the one form that is stored: short references, directions in full, and exits as maps. */
export function canonical(types: Compiler["types"], key: string, written: JsonObject): JsonObject {
  const type = types.get(parseKey(key).type);
  const trusting: Checker = {
    report: () => undefined,
    resolve: (_mark, name) => localName(key, name),
    attributeFault: () => undefined,
  };
  const even = (type ? conform(type.schema, written, [], trusting) : written) as JsonObject;
  if (type?.name !== "room") return even;

  const { exits = {}, contents = [], ...room } = even as RoomSpec;
  const ways = Object.entries(exits).map(([direction, exit]) => [
    parseWay(direction),
    exitSpecOf(exit),
  ]);
  return {
    ...room,
    ...(ways.length > 0 && { exits: Object.fromEntries(ways) }),
    ...(contents.length > 0 && { contents }),
  } as JsonObject;
}

export function allCanonical(
  types: Compiler["types"],
  written: Definitions,
): Map<string, JsonObject> {
  return new Map([...written].map(([key, value]) => [key, canonical(types, key, value)]));
}

/** Does a canonical definition say the same as a stored one, whose placements have serials? */
export function saysTheSame(
  key: string,
  value: JsonObject,
  stored: JsonObject | undefined,
): boolean {
  if (!stored || !key.startsWith("room:")) return equal(value, stored);
  return equal({ ...value, contents: bare(value) }, { ...stored, contents: bare(stored) });
}
