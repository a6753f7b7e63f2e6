import type { Conversion } from "./conversion.ts";
import type { ZoneArea } from "./key-directory.ts";

/** The commands by which a script moves someone, or makes an exit. */
const LEADS = /^\s*(?:\S*at\S* \S+ )?(?:%(?:teleport|door)%|[mow](?:teleport|door))\s/im;
const SETS = /^\s*(?:set|eval)\s/i;

/** The areas that a script may take someone to. One that does so often keeps the room's vnum in a variable first. */
export function areasThatScriptsLeadTo({ world, directory }: Conversion): Set<ZoneArea> {
  const rooms = [...world.scripts.values()]
    .filter(({ code }) => LEADS.test(code))
    .flatMap(({ code }) => code.split("\n").filter((line) => LEADS.test(line) || SETS.test(line)))
    .flatMap((line) => world.rooms.get(Number(/\s(\d+)\s*$/.exec(line)?.[1])) ?? []);
  return new Set(rooms.map((room) => directory.entry(room).area));
}
