import { hashOf } from "../../../content/file-set.ts";
import { restored } from "../../../engine/core/json.ts";
import type { Collection } from "../../../engine/core/records.ts";
import { DamagedError } from "../../../engine/core/store.ts";
import type { World } from "../../../engine/core/world.ts";
import type { StorageLink } from "../../turns/storage-link.ts";

/** Sums are kept within what a number holds exactly. */
const MODULUS = 2 ** 48;

/**
 * A collection that is read only as a whole, and believed only if it adds up to a sum that is kept elsewhere.
 * A change to one record changes the sum by that record's share, so it costs no more in a large collection.
 */
export class SealedRecords<Value> {
  readonly #world: World;
  readonly #collection: Collection<Value>;

  constructor(world: World, collection: Collection<Value>) {
    this.#world = world;
    this.#collection = collection;
  }

  /** What is stored. `isSound` says whether that is just what was written. */
  async read(
    storage: StorageLink,
    sum: unknown,
  ): Promise<{ records: Map<string, Value>; isSound: boolean }> {
    const rows = await storage.call((store) =>
      store.listRecords(this.#collection.name).catch(noneIfDamaged),
    );
    const records = new Map(rows?.map(({ key, value }) => [key, restored(value) as Value]));
    const found = [...records].reduce(
      (total, [key, value]) => (total + shareOf(key, value)) % MODULUS,
      0,
    );
    return { records, isSound: rows !== undefined && found === sum };
  }

  /** Changes one record from the value that `sum` counts. @returns the new sum. */
  write(sum: number, key: string, before: Value | undefined, value: Value | undefined): number {
    const [was, now] = [shareOf(key, before), shareOf(key, value)];
    if (was !== now) this.#world.records(this.#collection).set(key, value);
    return (sum - was + now + MODULUS) % MODULUS;
  }

  /** Puts `records` in place of what has been read. @returns their sum. */
  replace(stored: ReadonlyMap<string, Value>, records: ReadonlyMap<string, Value>): number {
    for (const key of stored.keys())
      if (!records.has(key)) this.#world.records(this.#collection).set(key, undefined);
    return [...records].reduce((sum, [key, value]) => this.write(sum, key, undefined, value), 0);
  }
}

function shareOf(key: string, value: unknown): number {
  if (value === undefined) return 0;
  return Buffer.from(hashOf(JSON.stringify([key, value])), "base64url").readUIntBE(0, 6);
}

export function noneIfDamaged(error: unknown): undefined {
  if (error instanceof DamagedError) return undefined;
  throw error;
}
