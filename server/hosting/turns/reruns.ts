import { type Need, NotLoaded } from "../../engine/core/not-loaded.ts";
import { isGamesCollection } from "../../engine/core/records.ts";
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
    // The engine remembers what it has worked out from its own records, so a later run may look up less.
    const isEngines =
      "work" in need || ("collection" in need && !isGamesCollection(need.collection));
    if (isEngines) this.#fruitlessLoads = 0;
    else if (lookUps <= this.#lookUps) this.#fruitlessLoads += 1;
    this.#lookUps = lookUps;
    if (this.#fruitlessLoads > MOST_FRUITLESS_LOADS) {
      throw new Error(
        `A turn asks for something new each time that it runs again, last for ${JSON.stringify(need)}. Make no key from the time or from chance.`,
      );
    }
    this.#endWait ??= this.#loader.beginWait();
    await this.#fetch(need, []);
    // These count towards the limit only if they have needs of their own.
    for (const other of others) {
      await this.#loader
        .load(other)
        .catch((error) =>
          error instanceof NotLoaded ? this.#fetch(other, []) : Promise.reject(error),
        );
    }
  }

  end(): void {
    this.#endWait?.();
    this.#world.ids.release(this.drawnIds);
  }

  /** A unit's `attached` hooks run as it loads, and may have needs of their own. */
  async #fetch(need: Need, waiting: readonly string[]): Promise<void> {
    const chain = [...waiting, keyOf(need)];
    // They need each other, so the one that is loading must bring this one along.
    if (waiting.includes(keyOf(need)) && "thing" in need)
      return this.#loader.fetchEarly(need.thing);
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
