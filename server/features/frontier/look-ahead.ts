import type { Thing } from "../../engine/core/thing.ts";
import { type Point, parsePoint } from "../space/coordinates.ts";
import { exitsOf } from "../space/exit.ts";
import { FrontierRoom, pointOf } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";
import { regionAt } from "./region.ts";

/** In steps. It is less than half a region, so four corners cover all that is in range. */
const RANGE = 6;
const CORNERS = [-RANGE, RANGE].flatMap((x) => [-RANGE, RANGE].map((y) => ({ x, y })));

/** After this turn, loads the regions near a player who is on the frontier or at a gate, and keeps them. */
export function lookAhead({ world, parent: room }: Thing): void {
  for (const { x, y } of room ? cellsAt(room) : []) {
    world.afterTurn((outside) =>
      outside.turn(() => {
        for (const corner of CORNERS) regionAt(world, { x: x + corner.x, y: y + corner.y });
      }),
    );
  }
}

function cellsAt(room: Thing): Point[] {
  if (room.has(FrontierRoom)) return [pointOf(room)];
  if (!geographyOf(room.world)) return [];
  return exitsOf(room).flatMap(({ state }) => parsePoint(state.to) ?? []);
}
