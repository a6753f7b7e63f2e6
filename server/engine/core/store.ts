import type { Json, JsonObject } from "./json.ts";
import { SetupError } from "./setup-error.ts";

export interface StoredBehavior {
  readonly name: string;
  readonly version: number;
  /** Whole, so that an upgrade step sees every field. Absent if the Thing has shed this behavior of its kind. */
  readonly state?: JsonObject;
  /** The fields that play has changed. Absent if the behavior does not come from the kind. */
  readonly own?: readonly string[];
  /** The epoch whose names its state uses, if that is not the row's. */
  readonly epoch?: number;
  /** The tick at which each named timer is due. */
  readonly timers?: Readonly<Record<string, number>>;
}

/** One row per Thing, so that nothing can be in two places. */
export interface ThingRow {
  readonly id: string;
  readonly parent: string | null;
  /** Orders siblings by arrival. A safe integer. */
  readonly position: number;
  readonly kind: string;
  /** The key of the authored room, exit or placement that this Thing was made from. */
  readonly origin: string | null;
  /** The root of a unit that is loaded when needed: an offline character, a frontier region. */
  readonly onDemand: boolean;
  /** Only what it does not take from its kind. Under `epoch`, once there is one, the epoch that the row was written in. */
  readonly own: JsonObject;
  readonly behaviors: readonly StoredBehavior[];
}

/** Stored state that is no Thing: definitions, account names, the clock. */
export interface RecordRow {
  readonly collection: string;
  readonly key: string;
  /** Comes back with its objects' keys in the same order. */
  readonly value: Json;
}

/** What some whole turns changed. No id or key appears twice. */
export interface Changes {
  readonly things: readonly ThingRow[];
  /** Each destroyed Thing is listed, descendants too. Some may never have been stored. */
  readonly destroyedThings: readonly string[];
  readonly records: readonly RecordRow[];
  readonly deletedRecords: readonly Omit<RecordRow, "value">[];
}

/** Which of a collection's records `listRecords` reads, and in what order. */
export interface RecordQuery {
  /** Only keys that start with this. */
  readonly prefix?: string;
  /** Only keys that sort before this one. With `descending`, it pages backwards through a log. */
  readonly before?: string;
  readonly limit?: number;
  /** Keys sort by code point, ascending unless this is set. */
  readonly descending?: boolean;
}

/** A stored Thing that has a timer, and the tick of its earliest. */
export interface Due {
  readonly id: string;
  readonly due: number;
}

/** A page of `listDue`. */
export interface DueQuery {
  /** Only what sorts after this. An empty id starts at the beginning of its tick. */
  readonly after: Due;
  /** Only ticks before this one. */
  readonly before: number;
  readonly limit: number;
}

/** Another server has taken over the data. Retrying cannot help. */
export class WriterReplacedError extends Error {
  constructor() {
    super("Another server has taken over this database, so this one may no longer write.");
  }
}

/** The database cannot do what was asked, for a known cause. The same call may hold once that is mended. */
export class DatabaseFault extends SetupError {
  /** The cause in one sentence, which gives away nothing of the machine or the data. */
  readonly summary: string;

  constructor(code: string, summary: string, problem: string, cure: string) {
    super(code, problem, cure);
    this.summary = summary;
  }
}

/** What a read asked for is stored, but cannot be read. It is not absent, and other calls may well hold. */
export class DamagedError extends SetupError {
  readonly reason: string;

  constructor(reason: string) {
    super(
      "DATABASE_DAMAGED",
      `The database is damaged: ${reason}.`,
      "Keep it as it is, and restore the newest backup into a new data folder (--data) or database (--database-url).",
    );
    this.reason = reason;
  }
}

/**
 * Where a world is kept. Any call may reject while the database is away, and may then be made again.
 * Only a read rejects with `DamagedError`.
 */
export interface Store {
  /** Its own upkeep has come across damage, which no call may have met yet. */
  readonly hasFoundDamage?: boolean;
  /** Every Thing that is neither on demand nor inside one that is, in any order. */
  loadResident(): Promise<ThingRow[]>;
  /**
   * The unit that holds a Thing: the nearest on-demand Thing at or above it, and all that is inside
   * that, short of other units. Empty if the Thing is not stored or is resident.
   * If a commit changes a large unit meanwhile, the answer has its root but may mix old rows and new.
   */
  loadUnit(id: string): Promise<ThingRow[]>;
  /** The Things that have timers, in a unit or not, by tick and then by id. Of the shelf, it leaves out only the roots. */
  listDue(query: DueQuery): Promise<Due[]>;
  /**
   * Some of all the stored Things, in the order of their ids, from just past `after`. Empty only at the end.
   * Only a game with `findable` behaviors needs it.
   */
  listThings?(after?: string): Promise<ThingRow[]>;
  readRecord(collection: string, key: string): Promise<Json | undefined>;
  /** A long list is read in pages, each as it is at its own moment. */
  listRecords(collection: string, query?: RecordQuery): Promise<RecordRow[]>;
  /**
   * Writes all or nothing. One commit is in flight at a time; after a rejection the same changes
   * are passed again, whether or not they had landed.
   * @throws WriterReplacedError
   */
  commit(changes: Changes): Promise<void>;
  /** Resolves if the database answers and we are still its writer, and renews that claim. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
