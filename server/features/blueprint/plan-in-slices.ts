import { inBatches } from "../../engine/core/batches.ts";
import type { Turns } from "../../engine/core/not-loaded.ts";
import type { Blueprint } from "./blueprint.ts";

/** A few milliseconds' worth. */
const ROOMS_PER_TURN = 15;

/** Compiles all the rooms of an area, in turns that are short enough for play to go on. */
export async function planInSlices(
  blueprint: Blueprint,
  area: string,
  turn: Turns["turn"],
): Promise<void> {
  const rooms = await turn(() => {
    blueprint.needAround([area]);
    return blueprint.roomsIn(area);
  });
  for (const some of inBatches(rooms, ROOMS_PER_TURN))
    await turn(() => some.map((room) => blueprint.planned(room)));
}
