import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { withOptions } from "../../engine/kinds/create.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import type { Point } from "../space/coordinates.ts";
import type { Biome } from "./biomes.ts";
import { blankChart, Charts, chartAround, chartKey } from "./chart.ts";
import { frontierSays } from "./frontier-sentences.ts";
import type { Geography } from "./geography.ts";
import { REGION_SIZE, regionAround } from "./grid.ts";
import { drawsAt } from "./land/chance.ts";
import { compose } from "./phrases.ts";
import { placeName } from "./place-name.ts";

const SAMPLES = [2, 8, 13];

/** Makes an Area a square of the frontier, which is loaded and unloaded whole. */
export const Region = defineBehavior({
  name: "frontierRegion",
  internal: true,
  onDemand: true,
  state: { chart: z.string() },
  listen(on) {
    on(Destroyed, ({ world, state }) => world.records(Charts).set(state.chart, undefined));
  },
});

/** The region that a cell is in, loaded, if anything in it has been found. */
export function regionAt(world: World, point: Point): Thing | undefined {
  const chart = chartAround(world, point);
  return chart && world.things.need(chart.region);
}

export function createRegion(world: World, geography: Geography, point: Point): Thing {
  const chart = chartKey(point);
  const options = {
    name: nameRegion(world, geography, regionAround(point)),
    behaviors: { area: {}, [Region.name]: { chart } },
  };
  const region = world.things.add({
    template: libraryOf(world).resolve("area", options).template,
    parent: world.universe,
    own: withOptions({}, options),
  });
  world.records(Charts).set(chart, blankChart(region.id));
  return region;
}

/** After the biome that there is most of. */
function nameRegion(world: World, geography: Geography, { x, y }: Point): string {
  const counts = new Map<Biome, number>();
  for (const east of SAMPLES) {
    for (const north of SAMPLES) {
      const cell = { x: x * REGION_SIZE + east, y: y * REGION_SIZE + north };
      const { biome } = geography.prospectAt(cell);
      if (biome.regions.length > 0) counts.set(biome, (counts.get(biome) ?? 0) + 1);
    }
  }
  const [[commonest] = []] = [...counts].sort(([, a], [, b]) => b - a);
  const draw = drawsAt(geography.seed, "region", x, y);
  const place = placeName(world, geography, draw);
  return commonest
    ? compose(draw, commonest.regions, { place })
    : plainWords(world, frontierSays.region({ place }));
}
