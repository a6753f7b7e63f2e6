import type { Point } from "../../space/coordinates.ts";
import { blend, type Field, noiseField, ramp } from "./chance.ts";
import { type Highways, VERGE } from "./highways.ts";

/** Elevation runs from -1 to 1, with the sea below 0. The others run from 0 to 1. */
export interface Climate {
  readonly elevation: number;
  readonly moisture: number;
  readonly temperature: number;
}

const HOME: Climate = { elevation: 0.16, moisture: 0.5, temperature: 0.52 };
/** Where a highway would be under the sea, it gets a neck of land this high. */
const CAUSEWAY = 0.1;

type Shaping = "warpX" | "warpY" | "land" | "rough" | "ridges" | "ranges" | "valleys";
type Fields = Readonly<Record<Shaping | "rain" | "warmth", Field>>;

/** The shape of the land and its weather: seas, ranges, and gentle country around home. */
export class Relief {
  readonly #home: Point;
  readonly #highways: Highways;
  readonly #fields: Fields;

  constructor(seed: number, home: Point, highways: Highways) {
    this.#home = home;
    this.#highways = highways;
    this.#fields = {
      // Not for players: it seeds the land.
      warpX: noiseField(seed, "warp x", 90, 2),
      // Not for players: it seeds the land.
      warpY: noiseField(seed, "warp y", 90, 2),
      land: noiseField(seed, "land", 380, 3),
      rough: noiseField(seed, "rough", 34, 4),
      ridges: noiseField(seed, "ridges", 210),
      valleys: noiseField(seed, "valleys", 60),
      ranges: noiseField(seed, "ranges", 260),
      rain: noiseField(seed, "rain", 125, 5),
      warmth: noiseField(seed, "warmth", 420, 2),
    };
  }

  /** Without `roughness` it is the broad lie of the land, which is what rivers follow. */
  elevationAt(x: number, y: number, roughness = 1): number {
    const { warpX, warpY, land, rough, ridges, ranges, valleys } = this.#fields;
    const [u, v] = [x + 14 * warpX(x, y), y + 14 * warpY(x, y)];
    const wildness = ramp(this.#fromHome(u, v), 4, 48);
    const ground = blend(HOME.elevation, 0.12 + 0.3 * land(u, v), wildness);
    const aboveValley = Math.abs(valleys(u, v));
    const crest = Math.max(0, 1 - 1.7 * Math.abs(ridges(u, v))) ** 2 * (0.7 + 0.6 * aboveValley);
    const range = crest * ramp(ranges(u, v), -0.6, 0.2) * ramp(ground, -0.05, 0.22) * wildness;
    const bumps = roughness * rough(x, y);

    const closeness = 1 - ramp(this.#highways.distanceTo(x, y), 2, VERGE);
    const smooth = ground + 0.05 * aboveValley + 0.56 * range * (1 - 0.45 * closeness ** 4);
    const lifted = blend(smooth, Math.max(smooth, CAUSEWAY), closeness);
    return within(lifted + bumps * (0.05 + 0.17 * range), -1);
  }

  climateAt(x: number, y: number): Climate {
    const { rough, rain, warmth } = this.#fields;
    const elevation = this.elevationAt(x, y);
    const away = this.#fromHome(x, y);
    const wet = 0.5 + 0.42 * rain(x, y) + 0.1 * (1 - ramp(elevation, 0, 0.15));
    const warm = blend(HOME.temperature, 0.54 + 0.46 * warmth(x, y), ramp(away, 15, 110));
    // Near home only the small woods and meadows are left, so that no town starts in one great swamp.
    const local = HOME.moisture + 0.27 * rough(1.5 * y + 900, 1.5 * x);
    return {
      elevation,
      moisture: within(blend(local, wet, ramp(away, 5, 50)), 0),
      temperature: within(warm + 0.04 * rough(y, x) - 0.4 * Math.max(0, elevation - 0.3), 0),
    };
  }

  #fromHome(x: number, y: number): number {
    return Math.hypot(x - this.#home.x, y - this.#home.y);
  }
}

function within(value: number, lowest: number): number {
  return Math.min(1, Math.max(lowest, value));
}
