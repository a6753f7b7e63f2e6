import type { Json } from "../../../server/engine/core/json.ts";
import type {
  Changes,
  Due,
  DueQuery,
  RecordQuery,
  RecordRow,
  Store,
  ThingRow,
} from "../../../server/engine/core/store.ts";
import { Mischief } from "./mischief.ts";

/** A call that the database has yet to answer. Running it and answering it are separate moments. */
export interface Call {
  readonly name: string;
  /** Takes effect, or reads what will be the answer however stale it gets. Only the first time counts. */
  run(): Promise<void>;
  answer(): Promise<void>;
  /** After `run`, this makes a commit doubtful: it has landed, but the server is told otherwise. */
  fail(): void;
}

/** One server's line to the database. Nothing happens on it until the simulation says. */
export class FickleStore implements Store {
  readonly calls: Call[] = [];
  readonly #disk: Store;
  readonly #onCommit: (changes: Changes) => () => Promise<void>;
  #last: { readonly changes: Changes; readonly land: () => Promise<void> } | undefined;

  /** `onCommit` hears of each commit as it is first sent, and returns what to do when it lands. */
  constructor(disk: Store, onCommit: (changes: Changes) => () => Promise<void>) {
    this.#disk = disk;
    this.#onCommit = onCommit;
  }

  loadResident(): Promise<ThingRow[]> {
    return this.#hold("load of the resident world", () => this.#disk.loadResident());
  }

  loadUnit(id: string): Promise<ThingRow[]> {
    return this.#hold(`load of ${id}`, () => this.#disk.loadUnit(id));
  }

  listDue(query: DueQuery): Promise<Due[]> {
    return this.#hold("list of timers", () => this.#disk.listDue(query));
  }

  readRecord(collection: string, key: string): Promise<Json | undefined> {
    return this.#hold(`read of ${collection} ${key}`, () => this.#disk.readRecord(collection, key));
  }

  listRecords(collection: string, query?: RecordQuery): Promise<RecordRow[]> {
    return this.#hold(`list of ${collection}`, () => this.#disk.listRecords(collection, query));
  }

  commit(changes: Changes): Promise<void> {
    if (this.#last?.changes !== changes) this.#last = { changes, land: this.#onCommit(changes) };
    return this.#hold("commit", this.#last.land);
  }

  async ping(): Promise<void> {}

  async close(): Promise<void> {}

  #hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let outcome: Promise<T> | undefined;
      const run = (): Promise<T> => (outcome ??= work());
      const end = (): unknown => this.calls.splice(this.calls.indexOf(call), 1);
      const call: Call = {
        name,
        run: async () => void (await run()),
        async answer() {
          resolve(await run());
          end();
        },
        fail() {
          reject(new Mischief());
          end();
        },
      };
      this.calls.push(call);
    });
  }
}
