import type { Point } from "../../space/coordinates.ts";
import { type Field, noiseField, ramp } from "./chance.ts";

/** How far beside a highway the land is shaped for it. */
export const VERGE = 22;
const STRAIGHT_FOR = 8;
const WIDEST_BEND = 70;

/** A winding road along one axis. It meets the straight line at each of its ends. */
class Highway {
  readonly #from: Point;
  readonly #isEastward: boolean;
  /** The first and last step along the axis, counted from `from`. */
  readonly #span: readonly [number, number];
  readonly #bends: Field;

  constructor(from: Point, isEastward: boolean, span: readonly [number, number], bends: Field) {
    this.#from = from;
    this.#isEastward = isEastward;
    this.#span = span;
    this.#bends = bends;
  }

  /** How far it is from the straight line, so many steps along. */
  offsetAt(along: number): number {
    const [first, last] = this.#span;
    const room = Math.min(Math.abs(along), along - first, last - along) - STRAIGHT_FOR;
    if (room <= 0) return 0;
    const lane = this.#isEastward ? this.#from.y + 500 : this.#from.x;
    const reach = Math.min(room * 0.6, WIDEST_BEND / 1.6) * ramp(room, 0, 12);
    return Math.round(reach * this.#bends(along, lane));
  }

  /** Zero on the road, whose cells join side to side. */
  distanceTo(x: number, y: number): number {
    const [east, north] = [x - this.#from.x, y - this.#from.y];
    const [along, across] = this.#isEastward ? [east, north] : [north, east];
    const nearest = Math.min(this.#span[1], Math.max(this.#span[0], along));
    const beyondEnd = Math.abs(along - nearest);
    if (beyondEnd > VERGE || Math.abs(across) > WIDEST_BEND + VERGE) return VERGE;
    const [here, next] = [this.offsetAt(nearest), this.offsetAt(nearest + 1)];
    const aside = Math.max(0, Math.min(here, next) - across, across - Math.max(here, next));
    return Math.hypot(aside, beyondEnd);
  }
}

/**
 * The roads that nothing can block. Two cross at home and never end, and each gate has a lane to one of
 * them. That is why, whatever the seed, a gate opens onto the wide world.
 */
export class Highways {
  readonly #all: readonly Highway[];

  constructor(seed: number, home: Point, gates: readonly Point[]) {
    const bends = noiseField(seed, "highways", 190, 4);
    const endless = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] as const;
    const eastWest = new Highway(home, true, endless, bends);
    const northSouth = new Highway(home, false, endless, bends);
    const lanes = gates.map((gate) => {
      const east = home.x + northSouth.offsetAt(gate.y - home.y) - gate.x;
      const north = home.y + eastWest.offsetAt(gate.x - home.x) - gate.y;
      const isEastward = Math.abs(east) < Math.abs(north);
      const length = isEastward ? east : north;
      return new Highway(gate, isEastward, [Math.min(0, length), Math.max(0, length)], bends);
    });
    this.#all = [eastWest, northSouth, ...lanes];
  }

  /** No more than {@link VERGE}. */
  distanceTo(x: number, y: number): number {
    let nearest = VERGE;
    for (const highway of this.#all) nearest = Math.min(nearest, highway.distanceTo(x, y));
    return nearest;
  }
}
