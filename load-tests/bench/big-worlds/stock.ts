import { type GridWorld, type Shape, writeGridWorld } from "./grid-world.ts";
import { type Install, install, type Program } from "./install.ts";
import type { DatabaseKind, Scratch } from "./scratch.ts";

/** The worlds and databases of a run. Large ones are slow to make, so the groups share them. */
export class Stock {
  readonly #scratch: Scratch;
  readonly #worlds = new Map<string, GridWorld>();
  readonly #installs = new Map<string, Install>();

  constructor(scratch: Scratch) {
    this.#scratch = scratch;
  }

  async world(shape: Shape): Promise<GridWorld> {
    const key = `${shape.rooms}-by-${shape.roomsPerArea}`;
    const world =
      this.#worlds.get(key) ?? (await writeGridWorld(this.#scratch.emptyFolder(), shape));
    this.#worlds.set(key, world);
    return world;
  }

  async installed(database: DatabaseKind, shape: Shape): Promise<Install> {
    const { folder } = await this.world(shape);
    const key = `${database} ${folder}`;
    const made =
      this.#installs.get(key) ?? (await this.fresh(database, { game: "basic", world: folder }));
    this.#installs.set(key, made);
    return made;
  }

  async fresh(database: DatabaseKind, program: Program): Promise<Install> {
    return install(program, await this.#scratch.emptyData(database));
  }
}
