import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { areaFile, middleOf, writeGridWorld } from "../big-worlds/grid-world.ts";

/** A zone of CircleMUD has a hundred numbers for its rooms. */
const ZONE_ROOMS = 100;
const SHAPE = { rooms: 1000 + ZONE_ROOMS, roomsPerArea: 1000 };

export const LARGE_ROOM = `room:${middleOf(SHAPE, 0)}`;
/** It has no rooms, so every opening starts from an empty map. */
export const BARE_AREA = "area:common";

export interface Zone {
  /** The key of the room to open it at. */
  readonly room: string;
  readonly rooms: number;
}

/** Writes the large area and one of a zone's size, beside a copy of the imported world if there is one. */
export async function writeWorld(
  folder: string,
  imported: string | undefined,
  zone: string,
): Promise<Zone> {
  const world = await writeGridWorld(folder, SHAPE);
  if (imported === undefined) return { room: "room:a1/r48", rooms: ZONE_ROOMS };

  // The imported world has the start.
  const large = areaFile(world, 0);
  await writeFile(large, (await readFile(large, "utf8")).replace(/^start: .*\n/m, ""));
  await cp(imported, folder, { recursive: true });
  const keys = Object.keys(parse(await readFile(join(folder, zone, "rooms.yaml"), "utf8")).rooms);
  return { room: `room:${zone}/${keys[0]}`, rooms: keys.length };
}
