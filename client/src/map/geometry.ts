import type { Position } from "../atlas/room-graph.ts";

/** The distance between neighbouring rooms, in the map's own units. */
export const CELL = 44;
/** Half the side of a built room. */
export const HALF_ROOM = 12;

export type Point = readonly [x: number, y: number];

/** North is up, where SVG counts downward. */
export const project = ([x, y]: Position): Point => [x * CELL, -y * CELL];
