import { distanceBetween, type Point } from "../../space/coordinates.ts";
import { drawsAt, type Field, noiseField } from "./chance.ts";
import { remembered, spotIn, windingLine } from "./lattice.ts";
import type { Relief } from "./relief.ts";

export const RIVER_SPACING = 12;
/** A stream counts as a river once it has passed this many spots. */
const HEADWATERS = 2;
const WIDEST_LAKE = 8;
const AROUND = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((north) => [east, north] as const));

interface LatticePoint extends Point {
  readonly column: number;
  readonly row: number;
  readonly height: number;
  readonly isSea: boolean;
}

export interface Waters {
  readonly river: readonly Point[];
  readonly lake: readonly Point[];
}

const DRY: Waters = { river: [], lake: [] };

/**
 * Water runs from each spot of a lattice to the lowest of those around it, and gathers in a lake where
 * none is lower. So every river runs downhill to a lake or the sea, and any stretch can be found alone.
 */
export class Rivers {
  readonly #seed: number;
  readonly #bends: Field;
  readonly #spot: (column: number, row: number) => LatticePoint;
  readonly #downhill: (column: number, row: number) => LatticePoint;

  constructor(seed: number, relief: Relief) {
    this.#seed = seed;
    // Not for players: it seeds the land.
    this.#bends = noiseField(seed, "river bends", 11);
    this.#spot = remembered(2000, (column, row) => {
      const { x, y } = spotIn(seed, RIVER_SPACING, column, row);
      const [height, isSea] = [relief.elevationAt(x, y, 0), relief.elevationAt(x, y) < 0];
      return { x, y, column, row, height, isSea };
    });
    this.#downhill = remembered(2000, (column, row) =>
      this.#around(this.#spot(column, row)).reduce((a, b) => (b.height < a.height ? b : a)),
    );
  }

  /** The water that starts in one square of the lattice. It stays within two squares of it. */
  watersOf(column: number, row: number): Waters {
    const spot = this.#spot(column, row);
    if (spot.isSea || !this.#isFed(spot, HEADWATERS)) return DRY;
    const next = this.#downhill(column, row);
    if (next.column === column && next.row === row) return { ...DRY, lake: this.#lakeAt(spot) };
    return { ...DRY, river: windingLine(spot, next, 3, this.#bends) };
  }

  #isFed(spot: LatticePoint, depth: number): boolean {
    if (depth === 0) return true;
    return this.#around(spot).some((other) => {
      if (other.isSea || other.height <= spot.height) return false;
      const next = this.#downhill(other.column, other.row);
      return next.x === spot.x && next.y === spot.y && this.#isFed(other, depth - 1);
    });
  }

  #around({ column, row }: LatticePoint): LatticePoint[] {
    return AROUND.map(([east, north]) => this.#spot(column + east, row + north));
  }

  #lakeAt(middle: Point): Point[] {
    const radius = 2.5 + 3 * drawsAt(this.#seed, "lake", middle.x, middle.y)();
    const cells: Point[] = [];
    for (let x = middle.x - WIDEST_LAKE; x <= middle.x + WIDEST_LAKE; x += 1) {
      for (let y = middle.y - WIDEST_LAKE; y <= middle.y + WIDEST_LAKE; y += 1) {
        if (distanceBetween({ x, y }, middle) <= radius * (1 + 0.4 * this.#bends(x, y)))
          cells.push({ x, y });
      }
    }
    return cells;
  }
}
