import { NO_AREA } from "../../../engine/compiler/definitions.ts";
import type { Find } from "./finds.ts";
import { findInKind, findInPlans, findInThing, findingInRows } from "./finds.ts";
import type { Search } from "./search.ts";
import { Sieve } from "./sieve.ts";
import type { WantedWords } from "./wanted-words.ts";

/** The kinds, rooms and things that go by some words. It begins with what is in memory, and stops at `most` or soon after. */
export async function findEverywhere(
  search: Search,
  wanted: WantedWords,
  most: number,
): Promise<Find[]> {
  const { world } = search;
  const { blueprint, areas } = await search.snapshot();
  const sieve = new Sieve(blueprint, wanted);
  const [near, made] = [await search.nearAreas(), await search.madeAreas()];
  const things = await search.turn(() => [...world.things.loaded()]);

  async function amongKinds(area: string): Promise<Find[]> {
    const keys = await search.turn(() => [...blueprint.definitionsIn(area).keys()]);
    const kinds = keys.filter((key) => key.startsWith("kind:"));
    return search.gather(kinds, (key) => findInKind(blueprint, key, wanted));
  }

  async function amongThings(area: string, more: number): Promise<Find[]> {
    const id = made.get(area);
    const rows = id === undefined ? [] : await search.rowsOf(id);
    if (rows.length > 0)
      return search.gather(rows, findingInRows(world, blueprint, rows, { wanted, sieve }), more);
    return search.gather(
      await search.turn(() => blueprint.roomsIn(area)),
      (room) => (sieve.passesRoomOrDoors(room) ? findInPlans(blueprint, room, wanted) : []),
      more,
    );
  }

  const inMemory = [
    ...(await search.gatherByArea([...near, NO_AREA], amongKinds, most)),
    ...(await search.gather(things, (thing) => findInThing(thing, wanted), most)),
  ];
  const elsewhere = await search.gatherByArea(
    areas.filter((area) => !near.has(area)),
    async (area, more) => [...(await amongKinds(area)), ...(await amongThings(area, more))],
    most - inMemory.length,
  );
  return [...inMemory, ...elsewhere];
}
