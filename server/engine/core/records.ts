import { type Json, restored, storable } from "./json.ts";
import { NotLoaded } from "./not-loaded.ts";
import type { RecordRow } from "./store.ts";
import type { World } from "./world.ts";

// Longer ones could outgrow the database's index, and so poison a commit.
const MAX_NAME_LENGTH = 200;
const MAX_KEY_LENGTH = 500;
const GAME_PREFIX = "game/";

/** Names a saved map from keys to JSON values, for state that belongs to no one Thing. */
export interface Collection<Value> {
  readonly name: string;
  /** Loaded all at once and kept in memory, which lets a turn list it. Otherwise keys load one by one. */
  readonly whole: boolean;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

/** One of the engine's own. The name is stored, so it must never change. */
export function defineEngineCollection<Value>(
  name: string,
  { whole = false } = {},
): Collection<Value> {
  return { name, whole };
}

/**
 * Defines a saved map from keys to JSON values, which `world.records` reads and writes. The name is
 * stored, so it must never change. Any name will do: a game's collections are kept apart from the
 * engine's. With `whole`, it loads all at once and stays in memory.
 *
 * @example
 * ```ts
 * const Scores = defineCollection<number>("scores");
 * const scores = world.records(Scores);
 * scores.set(actor.id, (scores.get(actor.id) ?? 0) + 1);
 * ```
 */
export function defineCollection<Value>(
  name: string,
  options?: { readonly whole?: boolean },
): Collection<Value> {
  if (name.length > MAX_NAME_LENGTH)
    throw new RangeError(`A collection's name can be ${MAX_NAME_LENGTH} characters at most.`);
  return defineEngineCollection(GAME_PREFIX + storable(name), options);
}

export function isGamesCollection(name: string): boolean {
  return name.startsWith(GAME_PREFIX);
}

interface Slot<Value> {
  readonly value: Value | undefined;
  changedIn: number;
  /** Nothing has used it since the last sweep. */
  isIdle?: boolean;
}

/**
 * A collection as a turn reads and writes it. Reading what is not loaded runs the turn again after
 * the load.
 */
export class Records<Value> {
  readonly #world: World;
  readonly #collection: Collection<Value>;
  readonly #slots = new Map<string, Slot<Value>>();
  /** What deleted records have left in `#slots`, which a collection that is loaded whole would otherwise keep for good. */
  readonly #gaps = new Map<string, Slot<Value>>();
  #isComplete = false;

  /** @internal */
  constructor(world: World, collection: Collection<Value>) {
    this.#world = world;
    this.#collection = collection;
  }

  /** The value under a key, or undefined if there is none. */
  get(key: string): Value | undefined {
    const { meter, journal } = this.#world;
    meter.lookUps += 1;
    const slot = this.#slots.get(key);
    if (slot) slot.isIdle = false;
    if (slot || this.#isComplete) return slot?.value;
    const { name, whole } = this.#collection;
    return journal.abort(
      new NotLoaded({ collection: name, key: whole ? undefined : storable(key) }),
    );
  }

  /** @internal Loads some keys together, so that the turn does not run again for each. */
  needAll(keys: readonly string[]): void {
    const [first, ...others] = keys
      .filter((key) => !this.#isComplete && !this.#slots.has(key))
      .map((key) => ({ collection: this.#collection.name, key }));
    if (first) this.#world.journal.abort(new NotLoaded(first, others));
  }

  /** Every record. It loads the whole collection, which then stays in memory. */
  entries(): Map<string, Value> {
    const { meter, journal } = this.#world;
    meter.lookUps += 1;
    if (!this.#isComplete) journal.abort(new NotLoaded({ collection: this.#collection.name }));
    const entries = new Map<string, Value>();
    for (const [key, { value }] of this.#slots) if (value !== undefined) entries.set(key, value);
    return entries;
  }

  /** Saves a value with this turn, and needs no load. `undefined` deletes the record. */
  set(key: string, value: Value | undefined): void {
    if (key.length > MAX_KEY_LENGTH)
      throw new RangeError(`A record's key can be ${MAX_KEY_LENGTH} characters at most.`);
    const { journal, unsaved } = this.#world;
    const slot = { value: storable(value), changedIn: 0 };
    journal.put(this.#slots, storable(key), slot);
    if (value === undefined) journal.put(this.#gaps, key, slot);
    unsaved.touch(slot);
    unsaved.addRecord({ collection: this.#collection.name, key, value: value as Json | undefined });
  }

  /** @internal What is in memory is newer than what storage answers, so it stays. */
  remember(key: string, value: Json | undefined): void {
    if (!this.#slots.has(key))
      this.#slots.set(key, { value: restored(value) as Value | undefined, changedIn: 0 });
  }

  /** @internal */
  rememberAll(rows: readonly RecordRow[]): void {
    for (const { key, value } of rows) this.remember(key, value);
    this.#isComplete = true;
  }

  /** @internal Counts as a use of a record, if that is in memory. */
  keep(key: string): void {
    const slot = this.#slots.get(key);
    if (slot) slot.isIdle = false;
  }

  /** @internal Lets a record leave memory at once, if it is as it was loaded. */
  forget(key: string): void {
    if (!this.#isComplete && this.#slots.get(key)?.changedIn === 0) this.#slots.delete(key);
  }

  /** @internal Forgets what is saved, and has not been used since the last call. */
  evictSaved(): void {
    for (const [key, slot] of this.#gaps) {
      if (!this.#world.unsaved.isSaved(slot)) continue;
      this.#gaps.delete(key);
      if (this.#isComplete && this.#slots.get(key) === slot) this.#slots.delete(key);
    }
    if (this.#isComplete) return;
    for (const [key, slot] of this.#slots) {
      if (slot.isIdle && this.#world.unsaved.isSaved(slot)) this.#slots.delete(key);
      slot.isIdle = true;
    }
  }
}
