import type { World } from "../../engine/core/world.ts";
import { chartAround } from "../frontier/chart.ts";
import type { Geography } from "../frontier/geography.ts";
import { type Sight, sightOf } from "../frontier/sight.ts";
import { formatPoint, type Point } from "../space/coordinates.ts";

/** Tells what is on a cell of the frontier. */
export type Survey = (point: Point) => Sight;

/** The picture and the words cover the same cells, so each is worked out once for both. */
export function surveyOf(world: World, geography: Geography): Survey {
  const sights = new Map<string, Sight>();
  return (point) => {
    const key = formatPoint(point);
    const sight = sights.get(key) ?? sightOf(geography, chartAround(world, point), point);
    sights.set(key, sight);
    return sight;
  };
}
