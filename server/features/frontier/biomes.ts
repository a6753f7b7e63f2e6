import { nameIn } from "../../engine/compiler/definitions.ts";
import { byId } from "../../engine/core/by-id.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Library } from "../../engine/kinds/library.ts";
import { type BiomeSpec, Biomes } from "./definitions.ts";
import type { LandFeature } from "./land/land.ts";
import type { Climate } from "./land/relief.ts";

export interface Biome extends BiomeSpec {
  readonly id: string;
  readonly terrain: string;
}

/** A world's biomes. Where several fit, the one with the narrowest ranges wins; where none does, the nearest. */
export class BiomeTable {
  /** The narrowest first. */
  readonly all: readonly Biome[];
  readonly #byFeature: ReadonlyMap<LandFeature | undefined, readonly Biome[]>;

  constructor(library: Library) {
    this.all = [...library.all(Biomes)]
      .map(([id, spec]) => ({ ...spec, id, terrain: spec.terrain ?? nameIn(id) }))
      .sort((a, b) => breadthOf(a) - breadthOf(b) || byId(a, b));
    this.#byFeature = groupBy(this.all, ({ feature }) => feature);
  }

  /** A feature that the world has no biome for is left out, but a road never blocks the way. */
  fitting(climate: Climate, feature: LandFeature | undefined): Biome | undefined {
    const isRoad = feature === "road" || feature === "bridge";
    const biome =
      nearest(this.#along(feature), climate) ??
      nearest(this.#along(isRoad ? "road" : undefined), climate);
    return isRoad && (!biome || biome.blocks) ? this.walkable(climate) : biome;
  }

  /** The open ground that is most like a climate. */
  walkable(climate: Climate): Biome | undefined {
    const open = this.#along(undefined).filter(({ blocks }) => !blocks);
    return nearest(open, climate);
  }

  #along(feature: LandFeature | undefined): readonly Biome[] {
    return this.#byFeature.get(feature) ?? [];
  }
}

function nearest(biomes: readonly Biome[], climate: Climate): Biome | undefined {
  let [best, least] = [biomes[0], Number.POSITIVE_INFINITY];
  for (const biome of biomes) {
    const misfit =
      outside(biome.elevation, climate.elevation) +
      outside(biome.moisture, climate.moisture) +
      outside(biome.temperature, climate.temperature);
    if (misfit === 0) return biome;
    if (misfit < least) [best, least] = [biome, misfit];
  }
  return best;
}

function outside(range: readonly number[], value: number): number {
  return Math.max(0, (range[0] ?? 0) - value, value - (range[1] ?? 1));
}

function breadthOf({ elevation, moisture, temperature }: BiomeSpec): number {
  const ranges = [elevation, moisture, temperature];
  return ranges.reduce((breadth, [from = 0, to = 1]) => breadth * (to - from), 1);
}
