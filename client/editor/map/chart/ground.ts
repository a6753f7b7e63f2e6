import type { Layout } from "../../../src/atlas/layout.ts";
import { offset, type Position } from "../../../src/atlas/room-graph.ts";
import { type Box, boxAround } from "./geometry.ts";

const REACH = [0, 1, -1, 2, -2, 3, -3, 4, -4];
/** The nearest first. */
const NEARBY = REACH.flatMap((x) => REACH.map((y): Position => [x, y, 0])).sort(
  (one, other) => Math.hypot(...one) - Math.hypot(...other),
);
const SHORTEST_COLUMN = 8;

interface Column {
  /** Where the next island goes. */
  x: number;
  y: number;
  /** How far the islands reach so far. */
  east: number;
  readonly north: number;
  readonly south: number;
}

/** The grid, as it is filled with groups of rooms that were each laid out by themselves. */
export class Ground {
  readonly places = new Map<string, Position>();
  readonly #taken = new Set<string>();
  /** Islands are stacked in columns, to the east of the rest. */
  #column: Column | undefined;

  put(layout: Layout, shift: Position = [0, 0, 0]): void {
    for (const [{ id }, at] of layout) {
      this.places.set(id, offset(at, shift));
      this.#taken.add(String(offset(at, shift)));
    }
  }

  putNear(layout: Layout, wanted: Position): void {
    const step = NEARBY.find((each) => this.#fits(layout, offset(wanted, each)));
    if (step) this.put(layout, offset(wanted, step));
    else this.putBeside(layout, wanted[2]);
  }

  putBeside(layout: Layout, level: number): void {
    const [west, south, east, north] = extentOf(layout.values());
    this.#column ??= this.#firstColumn();
    const column = this.#column;
    let shift: Position;
    do {
      if (column.y < column.south) Object.assign(column, { x: column.east + 2, y: column.north });
      shift = [column.x - west, column.y - north, level];
      column.y -= north - south + (layout.size > 1 ? 2 : 1);
      column.east = Math.max(column.east, column.x + east - west);
    } while (!this.#fits(layout, shift));
    this.put(layout, shift);
  }

  #firstColumn(): Column {
    const [, south, east, north] = extentOf(this.places.values());
    return { x: east + 2, y: north, north, south: Math.min(south, north - SHORTEST_COLUMN), east };
  }

  #fits(layout: Layout, shift: Position): boolean {
    return [...layout.values()].every((at) => !this.#taken.has(String(offset(at, shift))));
  }
}

function extentOf(places: Iterable<Position>): Box {
  return boxAround(Array.from(places, ([x, y]) => [x, y]));
}
