import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { distanceBetween, type Point, parsePoint } from "../space/coordinates.ts";
import { Room } from "../space/room.ts";
import { cellOf } from "./cell-of.ts";
import { chartAround } from "./chart.ts";
import { roomAt } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";
import { REGION_SIZE, regionAround } from "./grid.ts";

/** In steps. The work grows with its square. */
const FARTHEST_SIGHT = 48;

/** A landmark of the frontier, as it lies from some room. */
export interface LandmarkSighting {
  /** Its definition, as `area/key`. */
  readonly landmark: string;
  /** Where it is. */
  readonly x: number;
  readonly y: number;
  /** How far it lies to the east and to the north. West and south are below 0. */
  readonly east: number;
  readonly north: number;
  /** The steps of a walk there, if nothing is in the way. */
  readonly steps: number;
  /** What `distanceFromHome` gives for its room. */
  readonly fromHome: number;
  /** Loads its room, if anyone has found it. */
  readonly room: () => Thing | undefined;
}

/**
 * Lists the landmarks within so many steps of a room, up to 48, with the nearest first: those that
 * have been found, and those of a series that have not. The room must be on the frontier, or at
 * ground level in an area with a gate. With 0 steps, it gives the room's own.
 *
 * @example
 * ```ts
 * const [nearest] = landmarksNear(room, 10);
 * if (nearest) actor.tell(`Something stands ${nearest.steps} steps away.`);
 * ```
 */
export function landmarksNear(room: Thing, steps: number): LandmarkSighting[] {
  const { world } = room;
  const [geography, here] = [geographyOf(world), room.has(Room) ? cellOf(room) : undefined];
  if (!geography || !here) return [];
  const reach = Math.min(steps, FARTHEST_SIGHT);
  // The room itself has been found, and games ask about it at every step.
  const unfound = (reach > 0 ? geography.series : [])
    .flatMap((series) => series.unfoundAround(here, reach, (point) => chartAround(world, point)))
    .map(({ point, landmark }) => ({ point, landmark: landmark.id }));
  return [...foundAround(world, here, reach), ...unfound]
    .map(({ point, landmark }): LandmarkSighting => {
      const [east, north] = [point.x - here.x, point.y - here.y];
      return {
        landmark,
        ...point,
        east,
        north,
        steps: Math.abs(east) + Math.abs(north),
        fromHome: Math.floor(distanceBetween(point, geography.home)),
        room: () => roomAt(world, point),
      };
    })
    .filter((sighting) => sighting.steps <= reach)
    .sort((a, b) => a.steps - b.steps || a.x - b.x || a.y - b.y);
}

function foundAround(
  world: World,
  { x, y }: Point,
  reach: number,
): { point: Point; landmark: string }[] {
  const first = regionAround({ x: x - reach, y: y - reach });
  const last = regionAround({ x: x + reach, y: y + reach });
  const found: [address: string, landmark: string][] = [];
  for (let column = first.x; column <= last.x; column += 1) {
    for (let row = first.y; row <= last.y; row += 1) {
      const chart = chartAround(world, { x: column * REGION_SIZE, y: row * REGION_SIZE });
      found.push(...Object.entries(chart?.landmarks ?? {}));
    }
  }
  return found.map(([address, landmark]) => ({ point: parsePoint(address) as Point, landmark }));
}
