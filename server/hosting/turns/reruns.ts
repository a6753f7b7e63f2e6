import { type Need, NotLoaded } from "../../engine/core/not-loaded.ts";
import { keyOf } from "../../engine/core/set-aside.ts";
import type { World } from "../../engine/core/world.ts";
import type { Loader } from "./loader.ts";

const MOST_LOADS = 10_000;
/** A few are natural, since the world moves on between the runs. */
const MOST_FRUITLESS_LOADS = 25;

/** Sees one turn through the loads that it needs, and gives up on one that would never end. */
export class Reruns {
  readonly drawnIds: string[] = [];
  readonly #world: World;
  readonly #loader: Loader;
  #loads = 0;
  #fruitlessLoads = 0;
  #lookUps = 0;
  #endWait: (() => void) | undefined;

  constructor(world: World, loader: Loader) {
    this.#world = world;
    this.#loader = loader;
  }

  /** Call straight after the run that ended with this need. */
  async load({ need, others }: NotLoaded): Promise<void> {
    const { lookUps } = this.#world.meter;
    if (lookUps <= this.#lookUps) this.#fruitlessLoads += 1;
    this.#lookUps = lookUps;
    if (this.#fruitlessLoads > MOST_FRUITLESS_LOADS) {
      throw new Error(
        `A turn asks for something new each time that it runs again, last for ${JSON.stringify(need)}. Make no key from the time or from chance.`,
      );
    }
    this.#endWait ??= this.#loader.beginWait();
    await this.#fetch(need, []);
    for (const other of others) await this.#loader.load(other);
  }

  end(): void {
    this.#endWait?.();
    this.#world.ids.release(this.drawnIds);
  }

  /** A unit's `attached` hooks run as it loads, and may have needs of their own. */
  async #fetch(need: Need, waiting: readonly string[]): Promise<void> {
    const chain = [...waiting, keyOf(need)];
    if (waiting.includes(keyOf(need)))
      throw new Error(
        `These need each other in \`attached\`, so none can load: ${chain.join(", ")}`,
      );
    while (++this.#loads <= MOST_LOADS) {
      try {
        return await this.#loader.load(need);
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        await this.#fetch(error.need, chain);
      }
    }
    throw new Error(
      `A turn may need ${MOST_LOADS} loads at most. To read many records, define their collection as \`whole\`.`,
    );
  }
}
