import equal from "fast-deep-equal";
import type { FileSet } from "../../../content/file-set.ts";
import { hashOfAll } from "../../../content/file-set.ts";
import { Cell } from "../../../engine/core/cell.ts";
import { isJsonObject } from "../../../engine/core/json.ts";
import { defineEngineCollection } from "../../../engine/core/records.ts";
import { Epoch } from "../../../engine/core/row-reader.ts";
import { defineService } from "../../../engine/core/service.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Module } from "../../../engine/modules/module.ts";
import { Counters } from "../../../features/blueprint/counters.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import type { Outline } from "../../../features/blueprint/outline.ts";
import { EDITIONS, Outlined } from "../../../features/live-update/recompile.ts";
import type { StorageLink } from "../../turns/storage-link.ts";
import { noneIfDamaged, SealedRecords } from "./sealed-records.ts";

/** What checking the files has found of one area, before builders' edits. */
export type CheckedArea = {
  /** By name, the hash of each file that has part of it. */
  readonly files: Readonly<Record<string, string>>;
  readonly outline: Outline;
};

/** What the cache was worked out from, and what it adds up to. It is stored in the same commit as each of those. */
type Seal = {
  readonly code: string;
  readonly edition: number;
  /** The hash of all the files, and the epoch in which they were applied. */
  readonly files: string;
  readonly epoch: number;
  readonly outlines: number;
  readonly checked: number;
};

const Seals = defineEngineCollection<Seal>("cache-seal");
const StoredOutlines = defineEngineCollection<Outline>("cache-outlines");
const CheckedAreas = defineEngineCollection<CheckedArea>("cache-checked");

const BROKEN: Seal = { code: "", edition: 0, files: "", epoch: 0, outlines: 0, checked: 0 };

/** All that is stored only to make starts and reloads quick. Whatever of it is stale or damaged is worked out again. */
export class WorldCache {
  readonly #world: World;
  readonly #seal: Cell<Seal>;
  readonly #outlines: SealedRecords<Outline>;
  readonly #checkedAreas: SealedRecords<CheckedArea>;
  /** Read only when a file has changed. */
  readonly #checked: Cell<ReadonlyMap<string, CheckedArea> | undefined>;
  /** What is stored of the two, if that is to be replaced. */
  #unsound = { outlines: new Map<string, Outline>(), checked: new Map<string, CheckedArea>() };

  constructor(world: World) {
    this.#world = world;
    this.#seal = new Cell(world.journal, BROKEN);
    this.#checked = new Cell<ReadonlyMap<string, CheckedArea> | undefined>(
      world.journal,
      undefined,
    );
    this.#outlines = new SealedRecords(world, StoredOutlines);
    this.#checkedAreas = new SealedRecords(world, CheckedAreas);
  }

  /** Gives the blueprint the stored outlines, if they can be believed. @returns whether they could. */
  async restore(storage: StorageLink, code: string): Promise<boolean> {
    const world = this.#world;
    const stored = await storage.call((store) =>
      store.readRecord(Seals.name, "seal").catch(noneIfDamaged),
    );
    const seal: Seal = { ...BROKEN, ...(isJsonObject(stored) && stored) };
    const { records, isSound } = await this.#outlines.read(storage, seal.outlines);
    const isCurrent = isSound && seal.code === code && seal.edition === this.#edition;
    if (!isCurrent) this.#unsound.outlines = records;
    world.turn(() => {
      this.#seal.value = isCurrent ? seal : { ...BROKEN, code };
      if (isCurrent)
        for (const [area, outline] of records) blueprintOf(world).outlines.set(area, outline);
    });
    return isCurrent;
  }

  /** Are these the files that were last applied? */
  hasApplied(files: FileSet): boolean {
    return files.faults.length === 0 && hashOfAll(files.hashes) === this.#seal.value.files;
  }

  /** Has a builder renamed anything since the files were last applied? */
  get hasMissedRename(): boolean {
    return this.#seal.value.epoch !== this.#world.use(Epoch).value;
  }

  /** By area, what the last check found. Undefined if that cannot be believed. */
  async checkedAreas(storage: StorageLink): Promise<ReadonlyMap<string, CheckedArea> | undefined> {
    if (this.#checked.value) return this.#checked.value;
    const { files, checked } = this.#seal.value;
    const { records, isSound } = await this.#checkedAreas.read(storage, checked);
    if (isSound && files !== BROKEN.files) this.#world.turn(() => (this.#checked.value = records));
    else this.#unsound.checked = records;
    return this.#checked.value;
  }

  /** Call in the turn that applies the files, after `checkedAreas`. `checked` has every area of theirs. */
  noteApplied(files: string, checked: ReadonlyMap<string, CheckedArea>): void {
    const before = this.#checked.value;
    let sum = before
      ? this.#seal.value.checked
      : this.#checkedAreas.replace(this.#unsound.checked, checked);
    for (const area of before ? new Set([...before.keys(), ...checked.keys()]) : []) {
      const [was, now] = [before?.get(area), checked.get(area)];
      if (was !== now) sum = this.#checkedAreas.write(sum, area, was, now);
    }
    this.#checked.value = checked;
    this.#reseal({ files, checked: sum, epoch: this.#world.use(Epoch).value });
  }

  /** Stores the outlines of some areas. `before` has each as it was stored. */
  noteOutlines(before: ReadonlyMap<string, Outline | undefined>): void {
    const { outlines } = blueprintOf(this.#world);
    const sum = [...before].reduce(
      (total, [area, was]) => this.#outlines.write(total, area, was, outlines.get(area)),
      this.#seal.value.outlines,
    );
    this.#reseal({ outlines: sum });
  }

  /** Stores all the outlines, in place of those that could not be believed. */
  replaceOutlines(): void {
    const { all } = blueprintOf(this.#world).outlines;
    this.#reseal({ outlines: this.#outlines.replace(this.#unsound.outlines, all) });
  }

  get #edition(): number {
    return this.#world.records(Counters).get(EDITIONS) ?? 0;
  }

  #reseal(changes: Partial<Seal>): void {
    const seal = { ...this.#seal.value, ...changes, edition: this.#edition };
    if (!equal(seal, this.#seal.value)) this.#world.records(Seals).set("seal", seal);
    this.#seal.value = seal;
  }
}

export const Cache = defineService((world) => new WorldCache(world));

/** Keeps the stored outlines up with each change to the definitions. */
export const caching: Module = {
  listen: (on) => on(Outlined, ({ world, before }) => world.use(Cache).noteOutlines(before)),
};
