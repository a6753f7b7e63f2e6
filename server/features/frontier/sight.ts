import type { Point } from "../space/coordinates.ts";
import type { Biome } from "./biomes.ts";
import { type Chart, terrainOn } from "./chart.ts";
import type { Geography, Prospect } from "./geography.ts";

/** A cell as it looks from outside. */
export interface Sight extends Prospect {
  readonly isFound: boolean;
  /** The id of the authored room that stands there. */
  readonly occupant: string | undefined;
}

/** A cell's prospect, with the landmark of any series that has its place there. */
export function prospectOn(
  geography: Geography,
  chart: Chart | undefined,
  point: Point,
  mustWalk: boolean,
): Prospect {
  const prospect = geography.prospectAt(point, mustWalk);
  const [landmark = prospect.landmark] = geography.series.flatMap(
    (series) => series.landmarkOn(chart, point) ?? [],
  );
  return { ...prospect, landmark };
}

/** What was found there, if anything was; otherwise what would be. */
export function sightOf(geography: Geography, chart: Chart | undefined, point: Point): Sight {
  const terrain = terrainOn(chart, point);
  const prospect = prospectOn(geography, chart, point, terrain !== undefined);
  if (terrain === undefined)
    return { ...prospect, isFound: false, occupant: geography.occupant(point) };
  const fits = (biome: Biome): boolean => biome.terrain === terrain && !biome.blocks;
  if (fits(prospect.biome)) return { ...prospect, isFound: true, occupant: undefined };
  const biome = geography.biomes.all.findLast(fits) ?? prospect.biome;
  return { ...prospect, biome, landmark: undefined, isFound: true, occupant: undefined };
}
