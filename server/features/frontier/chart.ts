import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { formatPoint, type Point } from "../space/coordinates.ts";
import { REGION_SIZE, regionAround } from "./grid.ts";

/** Which of a region's cells have rooms. It answers for the region while that is out of memory. */
export interface Chart {
  /** The id of the region's Area. */
  readonly region: string;
  readonly terrains: readonly string[];
  /** A character for each cell, row by row from the south-west: a dot, or a letter that counts into `terrains`. */
  readonly cells: string;
  /** By coordinates, the ids of the landmarks that its rooms were made with. Older rooms are not listed. */
  readonly landmarks?: Readonly<Record<string, string>>;
}

/** By the region's place among the regions. */
export const Charts = defineEngineCollection<Chart>("frontier-charts");

/** Under "rooms", how many have been found. */
export const Census = defineEngineCollection<number>("frontier-census", { whole: true });

const FIRST_LETTER = "A".charCodeAt(0);

export function chartKey(point: Point): string {
  return formatPoint(regionAround(point));
}

export function chartAround(world: World, point: Point): Chart | undefined {
  return world.records(Charts).get(chartKey(point));
}

export function blankChart(region: string): Chart {
  return { region, terrains: [], cells: ".".repeat(REGION_SIZE ** 2) };
}

/** The terrain of the room on a cell, if there is one. */
export function terrainOn(chart: Chart | undefined, point: Point): string | undefined {
  return chart?.terrains[chart.cells.charCodeAt(indexOf(point)) - FIRST_LETTER];
}

/** Marks a cell as having a room of this terrain, or with `undefined` none. */
function withCell(chart: Chart, point: Point, terrain: string | undefined): Chart {
  const isNew = terrain !== undefined && !chart.terrains.includes(terrain);
  const terrains = isNew ? [...chart.terrains, terrain] : chart.terrains;
  const letter =
    terrain === undefined ? "." : String.fromCharCode(FIRST_LETTER + terrains.indexOf(terrain));
  return { ...chart, terrains, cells: [...chart.cells].with(indexOf(point), letter).join("") };
}

function withLandmark(chart: Chart, point: Point, landmark: string | undefined): Chart {
  const address = formatPoint(point);
  const { [address]: old, ...others } = chart.landmarks ?? {};
  if (landmark === old) return chart;
  return { ...chart, landmarks: landmark ? { ...others, [address]: landmark } : others };
}

/** Notes that a cell has gained its room, or with `undefined` lost it. */
export function chartCell(
  world: World,
  point: Point,
  terrain: string | undefined,
  landmark?: string,
): void {
  const chart = chartAround(world, point);
  if (chart)
    world
      .records(Charts)
      .set(chartKey(point), withLandmark(withCell(chart, point, terrain), point, landmark));
  world.records(Census).set("rooms", roomsFound(world) + (terrain === undefined ? -1 : 1));
}

export function isFound(world: World, point: Point): boolean {
  return terrainOn(chartAround(world, point), point) !== undefined;
}

/** How many rooms the frontier has, in memory or not. */
export function roomsFound(world: World): number {
  return world.records(Census).get("rooms") ?? 0;
}

function indexOf(point: Point): number {
  const { x, y } = regionAround(point);
  return (point.y - y * REGION_SIZE) * REGION_SIZE + point.x - x * REGION_SIZE;
}
