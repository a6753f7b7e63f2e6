import type { Point } from "../space/coordinates.ts";
import { type Chart, chartKey } from "./chart.ts";
import type { Geography } from "./geography.ts";
import { REGION_SIZE } from "./grid.ts";
import { type Sight, sightOf } from "./sight.ts";

type Colour = readonly number[];

const TOWN: Colour = [40, 32, 30];
const FOUND: Colour = [230, 30, 60];
const LANDMARK: Colour = [255, 250, 225];

export interface View {
  readonly centre: Point;
  /** The side of the square that is drawn, in cells. */
  readonly size: number;
  /** The side of a cell, in pixels. */
  readonly scale: number;
}

/** Red, green and blue bytes, row by row from the north-west. It reads only the charts that are in view. */
export async function paint(
  geography: Geography,
  { centre, size, scale }: View,
  readChart: (key: string) => Promise<Chart | undefined>,
): Promise<Uint8Array> {
  const pixels = new Uint8Array((size * scale) ** 2 * 3);
  const [west, north] = [centre.x - Math.floor(size / 2), centre.y + Math.floor(size / 2)];
  const charts = new Map<string, Chart | undefined>();
  let heightsAbove: number[] = [];

  for (let row = 0; row < size; row += 1) {
    const heights: number[] = [];
    let chart: Chart | undefined;
    for (let column = 0; column < size; column += 1) {
      const point = { x: west + column, y: north - row };
      if (column === 0 || point.x % REGION_SIZE === 0) {
        const key = chartKey(point);
        if (!charts.has(key)) charts.set(key, await readChart(key));
        chart = charts.get(key);
      }
      const sight = sightOf(geography, chart, point);
      const { elevation } = sight.ground;
      const colour = colourOf(sight, elevation - (heightsAbove[column - 1] ?? elevation));
      heights.push(elevation);
      for (let y = row * scale; y < (row + 1) * scale; y += 1)
        for (let x = column * scale; x < (column + 1) * scale; x += 1)
          pixels.set(colour, (y * size * scale + x) * 3);
    }
    heightsAbove = heights;
  }
  return pixels;
}

/** The light comes from the north-west, so ground that rises away from there is brighter. */
function colourOf({ biome, ground, landmark, isFound, occupant }: Sight, rise: number): Colour {
  if (occupant) return TOWN;
  if (isFound) return FOUND;
  if (landmark) return LANDMARK;
  const slope = ground.feature ? 0 : Math.max(-0.3, Math.min(0.25, rise * 4));
  const light = 1 + (ground.elevation < 0 ? ground.elevation : slope);
  return [1, 3, 5].map((at) =>
    Math.min(255, Number.parseInt(biome.colour.slice(at, at + 2), 16) * light),
  );
}
