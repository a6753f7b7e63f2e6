import type { Json } from "../../engine/core/json.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Changes, RecordQuery, Store, ThingRow } from "../../engine/core/store.ts";
import { changes } from "./rows.ts";

export type OpenStore = () => Store | Promise<Store>;

/** Tests by name. */
export type Clauses = Readonly<Record<string, (trial: Trial) => Promise<void>>>;

/** One test's use of the store. It notes what it writes, and so can leave the store as empty as it was. */
export class Trial {
  store: Store;
  readonly open: OpenStore;
  readonly #things = new Set<string>();
  readonly #records = new Map<string, Changes["deletedRecords"][number]>();

  private constructor(open: OpenStore, store: Store) {
    this.open = open;
    this.store = store;
  }

  static async run(open: OpenStore, test: Clauses[string]): Promise<void> {
    const trial = new Trial(open, await open());
    try {
      await trial.#refuseIfUsed();
      await test(trial);
    } catch (error) {
      // The first failure is the one to tell.
      await trial.#end().catch(() => undefined);
      throw error;
    }
    await trial.#end();
  }

  async commit(some: Partial<Changes>): Promise<void> {
    for (const { id } of some.things ?? []) this.#things.add(id);
    for (const { collection, key } of some.records ?? [])
      this.#records.set(JSON.stringify([collection, key]), { collection, key });
    await this.store.commit(changes(some));
  }

  put(things: readonly ThingRow[]): Promise<void> {
    return this.commit({ things });
  }

  putRecords(collection: string, entries: readonly (readonly [string, Json])[]): Promise<void> {
    return this.commit({ records: entries.map(([key, value]) => ({ collection, key, value })) });
  }

  async keysOf(collection: string, query?: RecordQuery): Promise<string[]> {
    return (await this.store.listRecords(collection, query)).map(({ key }) => key);
  }

  async restart(): Promise<void> {
    await this.store.close();
    this.store = await this.open();
  }

  async #refuseIfUsed(): Promise<void> {
    if ((await this.store.loadResident()).length === 0) return;
    throw new SetupError(
      "STORE_NOT_EMPTY",
      "This store holds Things already, so the test wrote nothing.",
      "Give the contract an empty database. If it had one, see which test failed first: its `destroyedThings` were not removed.",
    );
  }

  async #end(): Promise<void> {
    const [destroyedThings, deletedRecords] = [[...this.#things], [...this.#records.values()]];
    try {
      if (destroyedThings.length + deletedRecords.length > 0)
        await this.store.commit(changes({ destroyedThings, deletedRecords }));
    } finally {
      await this.store.close();
    }
  }
}
