import { defineService } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { distanceBetween, FARTHEST, formatPoint, type Point } from "../space/coordinates.ts";
import { type Biome, BiomeTable } from "./biomes.ts";
import {
  type FrontierSettings,
  Frontiers,
  type Landmark,
  Landmarks,
  type Rarity,
  settingsSchema,
} from "./definitions.ts";
import { NEAREST_LANDMARK, ringAround } from "./grid.ts";
import { type Draw, drawsAt } from "./land/chance.ts";
import { type Ground, Land } from "./land/land.ts";
import { Series } from "./series.ts";
import { type Settlements, settlementsOf } from "./settlements.ts";

/** What a cell would be if it were found now. */
export interface Prospect {
  readonly ground: Ground;
  readonly biome: Biome;
  readonly landmark: Landmark | undefined;
}

/** The frontier as the seed and the world files have it. It knows nothing of what has been found. */
export class Geography {
  readonly seed: number;
  readonly settings: FrontierSettings;
  readonly home: Point;
  readonly biomes: BiomeTable;
  readonly settlements: Settlements;
  readonly landmarks: readonly Landmark[];
  readonly series: readonly Series[];
  readonly #land: Land;
  readonly #anyGround: Biome;

  /** Undefined if the world has no frontier. */
  static of(blueprint: Blueprint, seed: number): Geography | undefined {
    const biomes = new BiomeTable(blueprint.library);
    const anyGround = biomes.walkable({ elevation: 0, moisture: 0, temperature: 0 });
    return anyGround && new Geography(blueprint, seed, biomes, anyGround);
  }

  private constructor(blueprint: Blueprint, seed: number, biomes: BiomeTable, anyGround: Biome) {
    const { library } = blueprint;
    const [settings = settingsSchema.parse({})] = library.all(Frontiers).values();
    const [x = 0, y = 0] = settings.home;
    this.seed = seed;
    this.settings = settings;
    this.home = { x, y };
    this.biomes = biomes;
    this.settlements = settlementsOf(blueprint);
    this.#anyGround = anyGround;
    this.landmarks = [...library.all(Landmarks)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([id, landmark]) => ({ ...landmark, id }));
    this.series = Object.keys(settings.series)
      .sort()
      .map((name, place) => new Series(this, name, place));
    this.#land = new Land(seed, this.home, [...this.settlements.gates.values()].flat());
  }

  /** With `mustWalk`, water and cliffs give way to the open ground that is most like them. */
  prospectAt(point: Point, mustWalk = false): Prospect {
    const ground = this.#land.groundAt(point);
    let biome = this.biomes.fitting(ground, ground.feature) ?? this.#anyGround;
    // There is always a way round a town.
    if (biome.blocks && (mustWalk || ringAround(point, 1).some((cell) => this.occupant(cell))))
      biome = this.biomes.walkable(ground) ?? this.#anyGround;
    return { ground, biome, landmark: this.#landmarkAt(point, ground, biome) };
  }

  /** The id of the authored room that stands on a cell. */
  occupant(point: Point): string | undefined {
    return this.settlements.occupied.get(formatPoint(point));
  }

  /** Could a room be made here? */
  isOpen(point: Point): boolean {
    const isOnGrid = Math.abs(point.x) <= FARTHEST && Math.abs(point.y) <= FARTHEST;
    return isOnGrid && !this.occupant(point) && !this.prospectAt(point).biome.blocks;
  }

  /** From 0 at home to 1 in the wild. */
  dangerAt(point: Point): number {
    return Math.min(1, distanceBetween(point, this.home) / this.settings.wild);
  }

  /** Picks by weight among those that belong this far from home. */
  pickFor<T extends Rarity>(point: Point, draw: Draw, choices: readonly T[]): T | undefined {
    const steps = distanceBetween(point, this.home);
    const fitting = choices.filter(
      ({ beyond, within = Infinity }) => steps >= beyond && steps < within,
    );
    let lot = draw() * fitting.reduce((sum, { weight }) => sum + weight, 0);
    return fitting.find(({ weight }) => {
      lot -= weight;
      return lot < 0;
    });
  }

  #landmarkAt(point: Point, { isWayside }: Ground, biome: Biome): Landmark | undefined {
    const draw = drawsAt(this.seed, "landmark", point.x, point.y);
    if (!isWayside && draw() * 100 >= this.settings.landmarks) return undefined;
    if (biome.blocks || distanceBetween(point, this.home) < NEAREST_LANDMARK) return undefined;
    const choices = this.landmarks.filter(
      ({ biomes, series }) => !series && biomes.includes(biome.id),
    );
    return this.pickFor(point, draw, choices);
  }
}

const Latest = defineService((): { edition?: object; geography?: Geography } => ({}));

/** Undefined if the world has no frontier. It is worked out again after each change to the definitions. */
export function geographyOf(world: World): Geography | undefined {
  const [latest, blueprint] = [world.use(Latest), blueprintOf(world)];
  if (latest.edition !== blueprint.edition.value) {
    latest.geography = Geography.of(blueprint, world.seed);
    latest.edition = blueprint.edition.value;
  }
  return latest.geography;
}
