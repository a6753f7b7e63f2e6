import { inBatches } from "../../../engine/core/batches.ts";
import { longResult } from "../../../engine/core/long-result.ts";
import type { Turns } from "../../../engine/core/not-loaded.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { isUnreadable } from "../../../engine/core/set-aside.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { keyOfArea, loadedAreas, MadeAreas } from "../../../features/blueprint/made-areas.ts";
import { Snapshot } from "../../../features/blueprint/snapshot.ts";
import { areaKeyOf } from "../editing/ownership.ts";

/** How long a turn of a search goes on to further items. */
const SLICE_MS = 2;
const ITEMS_PER_GLANCE_AT_CLOCK = 4;

/**
 * Gives a builder's command the result of a search, which is done in many short turns and loads no area.
 * A builder has one search at a time. `question` tells apart those of one command.
 */
export function searched<Result>(
  builder: Thing,
  question: string,
  run: (search: Search) => Promise<Result>,
): Result {
  return longResult(builder.world, {
    work: `a search by ${builder.id}`,
    question,
    run: (turns) => run(new Search(builder, turns)),
  });
}

export class Search {
  readonly world: World;
  readonly rowsOf: Turns["rowsOf"];
  /** The keys of the areas that it had to pass over, since they are damaged. */
  readonly unreadable = new Set<string>();
  readonly #builder: Thing;
  readonly #isWanted: () => boolean;
  readonly #turns: Turns;
  #snapshot: Promise<Snapshot> | undefined;

  /** It is broken off once it is not wanted, which by default is when the builder's session changes. */
  constructor(builder: Thing, turns: Turns, isWanted = whileInSession(builder)) {
    this.world = builder.world;
    this.rowsOf = turns.rowsOf;
    this.#builder = builder;
    this.#isWanted = isWanted;
    this.#turns = turns;
  }

  turn<T>(work: () => T): Promise<T> {
    return this.#turns.turn(() =>
      this.#isWanted() ? work() : refuse("The search was broken off."),
    );
  }

  snapshot(): Promise<Snapshot> {
    this.#snapshot ??= Snapshot.take(this.world, this.#turns);
    return this.#snapshot;
  }

  /** As `flatMap`, in as many turns as it takes. It stops once it has the `most` that are wanted. */
  async gather<Item, Found>(
    items: readonly Item[],
    find: (item: Item) => readonly Found[],
    most = Number.POSITIVE_INFINITY,
  ): Promise<Found[]> {
    const found: Found[] = [];
    const batches = inBatches(items, ITEMS_PER_GLANCE_AT_CLOCK).reverse();
    while (batches.length > 0 && found.length < most)
      await this.turn(() => {
        const end = performance.now() + SLICE_MS;
        // A batch is taken off only when it is done, since a load makes the turn run again.
        do {
          for (const each of batches.at(-1)?.flatMap((item) => find(item)) ?? []) found.push(each);
          batches.pop();
        } while (batches.length > 0 && found.length < most && performance.now() < end);
      });
    return found;
  }

  /** As `gather`, an area at a time, of which it keeps nothing in memory. `find` is told how many more are wanted. */
  async gatherByArea<Found>(
    areas: readonly string[],
    find: (area: string, most: number) => Promise<readonly Found[]>,
    most = Number.POSITIVE_INFINITY,
  ): Promise<Found[]> {
    const found: Found[] = [];
    for (const area of areas) {
      if (found.length >= most) break;
      const snapshot = await this.snapshot();
      try {
        for (const each of await find(area, most - found.length)) found.push(each);
      } catch (error) {
        if (!isUnreadable(error)) throw error;
        this.unreadable.add(area);
      }
      snapshot.release(area);
    }
    return found;
  }

  /** The keys of the areas that are in memory, the builder's own first. */
  nearAreas(): Promise<Set<string>> {
    return this.turn(() => {
      const keys = loadedAreas(this.world).flatMap((area) => keyOfArea(area) ?? []);
      const own = areaKeyOf(this.#builder);
      return new Set(keys.includes(own) ? [own, ...keys.sort()] : keys.sort());
    });
  }

  /** By key, the id of each area that has been made. */
  madeAreas(): Promise<Map<string, string>> {
    return this.turn(
      () => new Map([...this.world.records(MadeAreas).entries()].map(([id, { key }]) => [key, id])),
    );
  }
}

function whileInSession(builder: Thing): () => boolean {
  const { session } = builder;
  return () => builder.session === session;
}
