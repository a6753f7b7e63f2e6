import { v7 as uuidV7 } from "uuid";
import type { World } from "./world.ts";

/**
 * Gives new Things their ids. A turn that waits for a load gets the same ids when it runs again,
 * or one that looks something up by a new id would need another load each time.
 */
export class Ids {
  readonly #world: World;
  /** The dice are rolled back with a turn, so the next turn could otherwise draw its ids too. */
  readonly #reserved = new Set<string>();
  #drawn: string[] | undefined;
  #used = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** A turn begins. `drawn` has the ids of its earlier runs, and gets those of this one. */
  begin(drawn: string[] | undefined): void {
    this.#drawn = drawn;
    this.#used = 0;
  }

  /** The turn that drew these will not run again. */
  release(drawn: readonly string[]): void {
    for (const id of drawn) this.#reserved.delete(id);
  }

  next(): string {
    // Drawn even for a rerun, so that the dice fall as they would have with no load.
    const [now, random] = [this.#world.clock.now(), this.#world.random.bytes(16)];
    let id = uuidV7({ msecs: now, random });
    const earlier = this.#drawn?.[this.#used++];
    if (earlier !== undefined) return earlier;
    // One that is taken gives way to a later time, and not to another draw, for the same reason.
    for (let msecs = now + 1; this.#reserved.has(id) || this.#world.things.knows(id); msecs += 1)
      id = uuidV7({ msecs, random });
    if (this.#drawn?.push(id)) this.#reserved.add(id);
    return id;
  }
}
