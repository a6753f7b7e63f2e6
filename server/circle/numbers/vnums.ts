import { keyOfRoom, keysIn, kindIs, Room, roomByKey, type Thing, type World } from "hearthwild";
import { areasWith } from "./zones.ts";

/** The kind that every imported mobile is. */
export const MOBILE = "circle/mobile";

/** An object whose key a mobile has too gets a suffix. */
const VNUM = /-(\d{1,9})(?:-object)?$/;

export function vnumIn(key: string | undefined): number | undefined {
  const digits = VNUM.exec(key ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The number that a room, a mobile or an object had in its old MUD, which is the end of its key. */
export function vnumOf(thing: Thing): number | undefined {
  return vnumIn(thing.has(Room) ? keyOfRoom(thing) : thing.kind);
}

/** The key of a room. It makes and loads no Things. */
function roomKeyNumbered(world: World, vnum: number): string | undefined {
  return keysNumbered(world, "room", vnum)[0];
}

/**
 * Finds an imported room by its vnum, and loads its area if it must.
 *
 * @example
 * ```ts
 * announce(roomNumbered(world, 3001), "A bell tolls.");
 * ```
 */
export function roomNumbered(world: World, vnum: number): Thing | undefined {
  const key = roomKeyNumbered(world, vnum);
  return key === undefined ? undefined : roomByKey(world, key);
}

export function kindNumbered(
  world: World,
  sort: "mobile" | "object",
  vnum: number,
): string | undefined {
  return keysNumbered(world, "kind", vnum).find(
    (kind) => kindIs(world, kind, MOBILE) === (sort === "mobile"),
  );
}

function keysNumbered(world: World, type: "room" | "kind", vnum: number): string[] {
  return areasWith(world, vnum)
    .flatMap((area) => keysIn(world, area, type))
    .filter((key) => vnumIn(key) === vnum);
}
