import { batch, computed, signal } from "@preact/signals";
import { type Box, CELL, type Point, plus } from "../chart/geometry.ts";

const ZOOM = { least: 0.02, shapes: 0.42, names: 0.7, most: 1.75 };
/** What is kept clear at the edges, where the map's buttons float. */
const MARGIN: Point = [16, 52];

/** Which part of the map is on screen. */
export class Camera {
  readonly size = signal<Point>([0, 0]);
  /** Where the map's origin is on screen. */
  readonly pan = signal<Point>([0, 0]);
  readonly zoom = signal(1);
  readonly detail = computed(() => {
    const zoom = this.zoom.value;
    return zoom < ZOOM.shapes ? "shapes" : zoom < ZOOM.names ? "names" : "all";
  });
  /** As text, so that it is only new when it differs. */
  readonly #drawn = computed(() => {
    const cells = this.detail.value === "shapes" ? 32 : 2;
    const [left, top] = this.toMap([0, 0]);
    const [right, bottom] = this.toMap(this.size.value);
    const [wide, tall] = [CELL[0] * cells, CELL[1] * cells];
    const down = (at: number, step: number): number => Math.floor(at / step) * step;
    return String([
      down(left, wide),
      down(top, tall),
      down(right, wide) + wide,
      down(bottom, tall) + tall,
    ]);
  });
  /** Somewhat more than is on screen. It moves in steps, so most frames of a pan draw nothing. */
  readonly drawn = computed((): Box => JSON.parse(`[${this.#drawn.value}]`));

  toMap(onScreen: Point): Point {
    return plus([0, 0], plus(onScreen, this.pan.value, -1), 1 / this.zoom.value);
  }

  toScreen(point: Point): Point {
    return plus(this.pan.value, point, this.zoom.value);
  }

  /** The point of the map that is in the middle of the screen. */
  middle(): Point {
    return this.toMap(this.#middle());
  }

  /** What was in the middle stays there. */
  resize(size: Point): void {
    batch(() => {
      this.pan.value = plus(this.pan.value, plus(size, this.size.value, -1), 0.5);
      this.size.value = size;
    });
  }

  panBy(step: Point): void {
    this.pan.value = plus(this.pan.value, step);
  }

  zoomBy(factor: number, around = this.#middle()): void {
    this.#put(this.toMap(around), around, this.zoom.value * factor);
  }

  centreOn(point: Point, zoom = this.zoom.value): void {
    this.#put(point, this.#middle(), zoom);
  }

  fit([left, top, right, bottom]: Box): void {
    const [width, height] = plus(this.size.value, MARGIN, -2);
    const zoom = Math.min(1, width / (right - left), height / (bottom - top));
    this.centreOn([(left + right) / 2, (top + bottom) / 2], zoom);
  }

  /** Moves as little as will show a cell, or centres on one that is far off. */
  reveal(centre: Point): void {
    const [[x, y], [width, height]] = [this.toScreen(centre), this.size.value];
    const [padX, padY] = plus(MARGIN, CELL, this.zoom.value / 2);
    const lack = (at: number, pad: number, length: number): number =>
      length < 2 * pad ? length / 2 - at : Math.min(Math.max(at, pad), length - pad) - at;
    const step: Point = [lack(x, padX, width), lack(y, padY, height)];
    if (Math.hypot(...step) > Math.hypot(...CELL) * 1.2) this.centreOn(centre);
    else this.panBy(step);
  }

  #middle(): Point {
    return plus([0, 0], this.size.value, 0.5);
  }

  #put(point: Point, onScreen: Point, wanted: number): void {
    const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, wanted));
    batch(() => {
      this.zoom.value = zoom;
      this.pan.value = plus(onScreen, point, -zoom);
    });
  }
}
