import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaIn } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { isJsonObject } from "../../engine/core/json.ts";
import { formatPoint, parsePoint } from "../space/coordinates.ts";

// These read a room that may not have been checked, and pass over whatever is not of the right shape.

/** Where each of a room's exits leads: the full key of a room, or a place on the frontier. */
export function writtenExits(
  id: string,
  room: JsonObject | undefined,
): [way: string, to: string][] {
  const exits = isJsonObject(room?.exits) ? Object.entries(room.exits) : [];
  return exits.flatMap(([way, exit]): [string, string][] => {
    const written = isJsonObject(exit) ? exit.to : exit;
    if (typeof written !== "string" && typeof written !== "number") return [];
    const to = String(written);
    if (to.includes("/")) return [[way, to]];
    const point = parsePoint(to);
    return [[way, point ? formatPoint(point) : `${areaIn(id)}/${to}`]];
  });
}

export function writtenTargets(id: string, room: JsonObject | undefined): string[] {
  return writtenExits(id, room).map(([, to]) => to);
}

/** Those of its placements, at any depth. */
export function writtenSerials(holder: JsonObject | undefined): string[] {
  const placements = Array.isArray(holder?.contents) ? holder.contents.filter(isJsonObject) : [];
  return placements.flatMap((each) => [
    ...(typeof each.serial === "string" ? [each.serial] : []),
    ...writtenSerials(each),
  ]);
}

/** The cell that it stands on, if it is at ground level. */
export function writtenCell({ at }: JsonObject): string | undefined {
  const [x, y, z = 0] = Array.isArray(at) ? at : [];
  return Number.isInteger(x) && Number.isInteger(y) && z === 0 ? formatPoint({ x, y }) : undefined;
}

/** Each room among some definitions, by its id. */
export function roomsAmong(definitions: Definitions): [id: string, room: JsonObject][] {
  const rooms: [string, JsonObject][] = [];
  for (const [key, value] of definitions)
    if (key.startsWith("room:")) rooms.push([key.slice("room:".length), value]);
  return rooms;
}
