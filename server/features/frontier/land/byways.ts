import type { Point } from "../../space/coordinates.ts";
import { drawsAt, type Field, noiseField } from "./chance.ts";
import type { Highways } from "./highways.ts";
import { spotIn, windingLine } from "./lattice.ts";
import type { Relief } from "./relief.ts";

export const BYWAY_SPACING = 52;
const SHARE_BUILT = 0.6;
const LOWEST = 0.02;
const HIGHEST = 0.5;

/** The lesser roads. They join the waysides of a lattice, wherever no sea or range lies between. */
export class Byways {
  readonly #seed: number;
  readonly #relief: Relief;
  readonly #highways: Highways;
  readonly #bends: Field;

  constructor(seed: number, relief: Relief, highways: Highways) {
    this.#seed = seed;
    this.#relief = relief;
    this.#highways = highways;
    // Not for players: it seeds the land.
    this.#bends = noiseField(seed, "road bends", 45, 2);
  }

  waysideOf(column: number, row: number): Point {
    return spotIn(this.#seed, BYWAY_SPACING, column, row);
  }

  /** The roads east and north from the wayside in one square of the lattice. */
  roadsOf(column: number, row: number): Point[] {
    const draw = drawsAt(this.#seed, "byways", column, row);
    const from = this.waysideOf(column, row);
    return [this.waysideOf(column + 1, row), this.waysideOf(column, row + 1)]
      .filter(() => draw() < SHARE_BUILT)
      .map((to) => windingLine(from, to, 7, this.#bends))
      .filter((road) => this.#isWorthBuilding(road))
      .flat();
  }

  /** A road may cross a highway, but would not run beside one. */
  #isWorthBuilding(road: readonly Point[]): boolean {
    const samples = road.filter((_, index) => index % 3 === 0);
    const beside = samples.filter(({ x, y }) => this.#highways.distanceTo(x, y) < 10);
    return (
      beside.length < samples.length / 2 &&
      samples.every(({ x, y }) => {
        const elevation = this.#relief.elevationAt(x, y);
        return elevation > LOWEST && elevation < HIGHEST;
      })
    );
  }
}
