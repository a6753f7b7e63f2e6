import equal from "fast-deep-equal";
import { parseWay } from "hearthwild/protocol";
import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { type Placement, type PlacementSpec, placementOf } from "../../engine/kinds/specs.ts";
import { conform } from "../../engine/schema/conform.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import type { RoomSpec } from "../../features/blueprint/specs.ts";
import { shortRoom } from "../export-tidy.ts";

// The meaning of a definition is the one form that all the ways of writing it come to.

export type Types = ReadonlyMap<string, DefinitionType>;

/** The meaning of each definition of world files. */
export function meaningsOfWritten(types: Types, written: Definitions): Definitions {
  return new Map([...written].map(([key, value]) => [key, meaningOf(types, key, value)]));
}

/** The meaning of each definition that a server holds. */
export function meaningsOfStored(types: Types, stored: Definitions): Definitions {
  const short = [...stored].map(
    ([key, value]) => [key, isRoom(key) ? shortRoom(value) : value] as const,
  );
  return meaningsOfWritten(types, new Map(short));
}

/** The keys whose meanings differ, or that only one side has. */
export function differingKeys(one: Definitions, other: Definitions): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter(
    (key) => !equal(one.get(key), other.get(key)),
  );
}

export function isRoom(key: string): boolean {
  return parseKey(key).type === "room";
}

/**
 * With local keys, and text for the numbers that stand for text, but in the same shape.
 * @returns undefined if it has faults, since leaving those out would hide them.
 */
export function evened(types: Types, key: string, written: JsonObject): JsonObject | undefined {
  const type = types.get(parseKey(key).type);
  let isSound = type !== undefined;
  const even =
    type &&
    conform(type.schema, written, [], {
      report: () => {
        isSound = false;
      },
      resolve: (_mark, name) => localName(key, name),
      attributeFault: () => undefined,
    });
  return isSound ? (even as JsonObject) : undefined;
}

function meaningOf(types: Types, key: string, written: JsonObject): JsonObject {
  const even = evened(types, key, written);
  return even && isRoom(key) ? meaningOfRoom(even) : (even ?? written);
}

/** Of a room that has been evened. */
export function meaningOfRoom({ exits = {}, contents, ...room }: RoomSpec): JsonObject {
  const ways = Object.entries(exits).map(([word, exit]) => [parseWay(word), exit]);
  return shortRoom({
    ...room,
    ...(ways.length > 0 && { exits: Object.fromEntries(ways) }),
    ...oneByOne(contents),
  });
}

/** A placement for each Thing, as the server stores them. */
function oneByOne(contents: readonly PlacementSpec[] = []): Pick<RoomSpec, "contents"> {
  const placements = contents
    .map(placementOf)
    .flatMap(({ count = 1, contents: inside, ...placement }): Placement[] =>
      Array(count).fill({ ...placement, ...oneByOne(inside) }),
    );
  return placements.length > 0 ? { contents: placements } : {};
}
