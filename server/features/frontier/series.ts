import { distanceBetween, formatPoint, type Point } from "../space/coordinates.ts";
import { type Chart, chartKey, terrainOn } from "./chart.ts";
import type { Landmark } from "./definitions.ts";
import type { Geography } from "./geography.ts";
import { NEAREST_LANDMARK } from "./grid.ts";
import { blend, drawsAt } from "./land/chance.ts";
import { remembered } from "./land/lattice.ts";

/** How many cells of a square are tried. One that is nearly all water or town goes without. */
const TRIES = 60;
/** How many are kept, for a world in which the first were found before the series was written. */
const MOST_PLOTS = 8;

/** A cell that would suit, and what would stand there. */
export interface Plot {
  readonly point: Point;
  readonly landmark: Landmark;
}

/** Landmarks that are spread evenly, one to each square of a lattice. */
export class Series {
  readonly #geography: Geography;
  readonly #name: string;
  readonly #place: number;
  readonly #spacing: number;
  readonly #far: number;
  readonly #plots = remembered(500, (column, row) => this.#choosePlots(column, row));

  /** `place` is its place among the frontier's series. */
  constructor(geography: Geography, name: string, place: number) {
    const { spacing = Infinity, far = 0 } = geography.settings.series[name] ?? {};
    this.#geography = geography;
    this.#name = name;
    this.#place = place;
    this.#spacing = spacing;
    this.#far = far;
  }

  /** What it has on a cell, found or not. `chart` is that of the cell's region. */
  landmarkOn(chart: Chart | undefined, { x, y }: Point): Landmark | undefined {
    const plots = this.#plots(this.#indexOf(x), this.#indexOf(y));
    const own = plots.find(({ point }) => point.x === x && point.y === y);
    return own && own === settle(plots, chart) ? own.landmark : undefined;
  }

  /** The plots within some steps of a cell, each way, on which nobody has set foot. */
  unfoundAround(
    centre: Point,
    steps: number,
    chartOf: (point: Point) => Chart | undefined,
  ): Plot[] {
    const unfound: Plot[] = [];
    for (const column of this.#indexesAround(centre.x, steps)) {
      for (const row of this.#indexesAround(centre.y, steps)) {
        const plots = this.#plots(column, row);
        const chart = plots[0] && chartOf(plots[0].point);
        const plot = settle(plots, chart);
        if (plot && terrainOn(chart, plot.point) === undefined) unfound.push(plot);
      }
    }
    return unfound;
  }

  #indexOf(coordinate: number): number {
    return Math.floor(coordinate / this.#spacing);
  }

  #indexesAround(coordinate: number, steps: number): number[] {
    const [first, last] = [this.#indexOf(coordinate - steps), this.#indexOf(coordinate + steps)];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }

  /** The best first. All are in one region, so that one chart settles between them. */
  #choosePlots(column: number, row: number): Plot[] {
    const geography = this.#geography;
    // Not for players: it only seeds the draws.
    const draw = drawsAt(geography.seed, `series ${this.#name}`, column, row);
    const within = (index: number): number => Math.floor((index + draw()) * this.#spacing);
    const danger = geography.dangerAt({ x: within(column), y: within(row) });
    // Squaring keeps every square round home filled.
    if (draw() * 100 >= Math.ceil(blend(100, this.#far, danger ** 2))) return [];
    const plots: Plot[] = [];
    for (let tries = 0; tries < TRIES && plots.length < MOST_PLOTS; tries += 1) {
      const point = { x: within(column), y: within(row) };
      if (plots[0] && chartKey(plots[0].point) !== chartKey(point)) continue;
      const landmark = geography.pickFor(point, draw, this.#choicesOn(point));
      if (landmark) plots.push({ point, landmark });
    }
    return plots;
  }

  #choicesOn(point: Point): Landmark[] {
    const geography = this.#geography;
    // Each series keeps to diagonals of its own, so that no two want one cell.
    const isOwn = Math.abs(point.x + point.y) % geography.series.length === this.#place;
    const isClear = isOwn && distanceBetween(point, geography.home) >= NEAREST_LANDMARK;
    if (!isClear || !geography.isOpen(point)) return [];
    const { biome, landmark } = geography.prospectAt(point);
    return geography.landmarks.filter(
      ({ series, biomes }) => !landmark && series === this.#name && biomes.includes(biome.id),
    );
  }
}

/** The plot that has the landmark's room, or else the first that has no room. A found room is never changed. */
function settle(plots: readonly Plot[], chart: Chart | undefined): Plot | undefined {
  return (
    plots.find(({ point, landmark }) => chart?.landmarks?.[formatPoint(point)] === landmark.id) ??
    plots.find(({ point }) => terrainOn(chart, point) === undefined)
  );
}
