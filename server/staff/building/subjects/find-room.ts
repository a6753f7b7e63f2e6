import { areaIn, nameIn } from "../../../engine/compiler/definitions.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { Blueprint } from "../../../features/blueprint/blueprint.ts";
import { loadedArea } from "../../../features/blueprint/made-areas.ts";
import { nameOf } from "../../../features/blueprint/stored-thing.ts";
import { areaByKey, roomByKey } from "../../../features/space/by-key.ts";
import { Places } from "../../../features/space/places.ts";
import { Room } from "../../../features/space/room.ts";
import { areaKeyOf } from "../editing/ownership.ts";
import { type Search, searched } from "../search/search.ts";
import { Sieve } from "../search/sieve.ts";
import { WantedWords } from "../search/wanted-words.ts";

/** Finds a room as a builder would name it: by key in their own area, by address, by key in any area, or by name. */
export function findRoom(builder: Thing, typed: string): Thing | undefined {
  return findRoomAtHand(builder, typed) ?? findRoomFarOff(builder, typed);
}

/** One that it is quick to find, since it is given by its address or is in memory. `AREA/` is that area's first room. */
export function findRoomAtHand(builder: Thing, typed: string): Thing | undefined {
  const { world } = builder;
  const places = world.use(Places);
  const addressed = places.peek(`${areaKeyOf(builder)}/${typed}`) ?? places.reach(typed, builder);
  if (addressed?.has(Room)) return addressed;
  const area = typed.endsWith("/") ? areaByKey(world, typed.slice(0, -1)) : undefined;
  if (area) return area.children.find((each) => each.has(Room));

  const wanted = typed.toLowerCase();
  const id = searched(builder, `room in memory ${wanted}`, async (search) => {
    const areas = [...(await search.nearAreas())];
    const inMemory = await search.gather(areas, (key) => loadedArea(world, key)?.children ?? []);
    const rooms = await search.gather(inMemory, (room) =>
      room.has(Room) && (hasKey(room.origin, wanted) || room.name.toLowerCase() === wanted)
        ? [room]
        : [],
    );
    return (rooms.find(({ origin }) => hasKey(origin, wanted)) ?? rooms[0])?.id;
  });
  return id === undefined ? undefined : world.things.need(id);
}

/** One in an area that is not in memory, by the key or the name that it is authored with. It loads only that area. */
export function findRoomFarOff(builder: Thing, typed: string): Thing | undefined {
  const wanted = typed.toLowerCase();
  const address = searched(builder, `room far off ${wanted}`, (search) =>
    addressOf(search, wanted),
  );
  return address === undefined ? undefined : roomByKey(builder.world, address);
}

async function addressOf(search: Search, wanted: string): Promise<string | undefined> {
  const near = await search.nearAreas();
  const { blueprint, areas } = await search.snapshot();
  // A slip in the key of a room is no reason to search beyond its area.
  const named = areas.filter((area) => area.toLowerCase() === areaIn(wanted));
  const sieve = new Sieve(blueprint, new WantedWords(wanted));
  const ifNamed = (room: string): string[] =>
    sieve.passesRoom(room) && authoredName(blueprint, room) === wanted ? [room] : [];
  const [address] = await search.gatherByArea(
    (named.length > 0 ? named : areas).filter((area) => !near.has(area)),
    async (area) => {
      const rooms = await search.turn(() => blueprint.roomsIn(area));
      const keyed = rooms.filter((room) => hasKey(room, wanted));
      return keyed.length > 0 ? keyed : search.gather(rooms, ifNamed, 1);
    },
    1,
  );
  return address;
}

function hasKey(address: string | undefined, wanted: string): boolean {
  const lower = address?.toLowerCase();
  return lower !== undefined && (lower === wanted || nameIn(lower) === wanted);
}

function authoredName(blueprint: Blueprint, room: string): string | undefined {
  const plan = blueprint.plan(room);
  return plan && nameOf(plan.template).toLowerCase();
}
