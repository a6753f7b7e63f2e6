import type { Point } from "../../space/coordinates.ts";
import { BYWAY_SPACING, Byways } from "./byways.ts";
import { Highways } from "./highways.ts";
import { remembered } from "./lattice.ts";
import { type Climate, Relief } from "./relief.ts";
import { RIVER_SPACING, Rivers } from "./rivers.ts";

export const LAND_FEATURES = ["road", "river", "lake", "bridge"] as const;
export type LandFeature = (typeof LAND_FEATURES)[number];

export interface Ground extends Climate {
  readonly feature: LandFeature | undefined;
  /** Where lesser roads meet or end. */
  readonly isWayside: boolean;
}

const TILE = 32;
const [RIVER, LAKE, ROAD, WAYSIDE] = [1, 2, 4, 8];

/** All that the seed decides, before any biome is named. Any cell can be asked for, in any order. */
export class Land {
  readonly #highways: Highways;
  readonly #relief: Relief;
  readonly #byways: Byways;
  readonly #waters: Rivers["watersOf"];
  readonly #roads: Byways["roadsOf"];
  readonly #tile = remembered(256, (column, row) => this.#drawTile(column, row));

  constructor(seed: number, home: Point, gates: readonly Point[]) {
    this.#highways = new Highways(seed, home, gates);
    this.#relief = new Relief(seed, home, this.#highways);
    this.#byways = new Byways(seed, this.#relief, this.#highways);
    const rivers = new Rivers(seed, this.#relief);
    this.#waters = remembered(500, (column, row) => rivers.watersOf(column, row));
    this.#roads = remembered(100, (column, row) => this.#byways.roadsOf(column, row));
  }

  groundAt({ x, y }: Point): Ground {
    const { elevation, moisture, temperature } = this.#relief.climateAt(x, y);
    const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    const marks = this.#tile(column, row)[(y - row * TILE) * TILE + x - column * TILE] ?? 0;
    const isRoad = (marks & ROAD) !== 0 || this.#highways.distanceTo(x, y) === 0;
    const water = elevation < 0 ? undefined : waterOf(marks);
    return {
      elevation,
      // Water greens its own bed, which matters to a world that has no biome for it.
      moisture: water ? Math.max(moisture, 0.8) : moisture,
      temperature,
      feature: isRoad ? roadOver(water) : water,
      isWayside: isRoad && (marks & WAYSIDE) !== 0,
    };
  }

  #drawTile(column: number, row: number): Uint8Array {
    const marks = new Uint8Array(TILE * TILE);
    const [west, south] = [column * TILE, row * TILE];
    const draw = (cells: readonly Point[], mark: number): void => {
      for (const { x, y } of cells) {
        if (x < west || x >= west + TILE || y < south || y >= south + TILE) continue;
        const index = (y - south) * TILE + x - west;
        marks[index] = (marks[index] ?? 0) | mark;
      }
    };
    for (const square of squaresNear(west, south, RIVER_SPACING, 2)) {
      const { river, lake } = this.#waters(...square);
      draw(river, RIVER);
      draw(lake, LAKE);
    }
    for (const square of squaresNear(west, south, BYWAY_SPACING, 1)) {
      draw(this.#roads(...square), ROAD);
      draw([this.#byways.waysideOf(...square)], WAYSIDE);
    }
    return marks;
  }
}

function waterOf(marks: number): LandFeature | undefined {
  if (marks & LAKE) return "lake";
  return marks & RIVER ? "river" : undefined;
}

function roadOver(water: LandFeature | undefined): LandFeature {
  return water ? "bridge" : "road";
}

/** The squares of a lattice that a tile touches, and `margin` more on each side. */
function squaresNear(
  west: number,
  south: number,
  spacing: number,
  margin: number,
): [column: number, row: number][] {
  const indexes = (start: number): number[] => {
    const first = Math.floor(start / spacing) - margin;
    const last = Math.floor((start + TILE - 1) / spacing) + margin;
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  return indexes(west).flatMap((column) =>
    indexes(south).map((row): [number, number] => [column, row]),
  );
}
