import QuickLRU from "quick-lru";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { restored, storable } from "../../engine/core/json.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import { DamagedError } from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import { pack, unpack } from "./packing.ts";

/** An area's definitions as a list of keys and values, packed. */
export type PackedArea = { readonly packed: string };

/** By area. One record holds all that the files gave it, so an area is one load, and a large world few rows. */
export const PackedAreas = defineEngineCollection<PackedArea>("area-files");

export function packArea(definitions: Definitions): PackedArea {
  return { packed: pack([...definitions]) };
}

/** A link from each version of the layer to the next, so that an old one lasts just as long as someone reads it. */
interface Version {
  replaced?: { readonly area: string; readonly record?: PackedArea; readonly next: Version };
}

/** The world files, as last applied. */
export class FileLayer {
  readonly #world: World;
  readonly #unpacked = new QuickLRU<PackedArea, Definitions>({ maxSize: 8 });
  /** The areas that the running turn has changed, until `save` packs them. */
  readonly #changed = new Map<string, Map<string, JsonObject>>();
  #version: Version = {};

  constructor(world: World) {
    this.#world = world;
  }

  /** Those that have been set, and not saved yet. */
  get changedAreas(): string[] {
    return [...this.#changed.keys()];
  }

  get(key: string): JsonObject | undefined {
    return this.inArea(areaOfDefinition(key)).get(key);
  }

  inArea(area: string): Definitions {
    const changed = this.#changed.get(area);
    const record =
      changed || area === NO_AREA ? undefined : this.#world.records(PackedAreas).get(area);
    if (!record) return changed ?? new Map();
    const definitions = this.#unpacked.get(record) ?? unpackArea(area, record);
    this.#unpacked.set(record, definitions);
    return definitions;
  }

  /** @returns what reads an area as it is now, whatever is saved later. It keeps nothing unpacked. */
  asItIsNow(): (area: string) => Definitions {
    const version = this.#version;
    return (area) => {
      let { replaced } = version;
      while (replaced && replaced.area !== area) replaced = replaced.next.replaced;
      const record = replaced ? replaced.record : this.#world.records(PackedAreas).get(area);
      return record ? (this.#unpacked.peek(record) ?? unpackArea(area, record)) : new Map();
    };
  }

  inAreas(areas: readonly string[]): Map<string, JsonObject> {
    this.needAll(areas);
    return new Map(areas.flatMap((area) => [...this.inArea(area)]));
  }

  /** Loads some areas together, so that the turn does not run again for each. */
  needAll(areas: readonly string[]): void {
    this.#world.records(PackedAreas).needAll(areas.filter((area) => area !== NO_AREA));
  }

  /** Keeps those of some areas that are in memory from being taken for idle. */
  keep(areas: Iterable<string>): void {
    for (const area of areas) this.#world.records(PackedAreas).keep(area);
  }

  /** To have the change compiled, use `setFiled`. */
  set(key: string, value: JsonObject | undefined): void {
    const [{ journal }, area] = [this.#world, areaOfDefinition(key)];
    const changed = this.#changed.get(area) ?? new Map(this.inArea(area));
    journal.put(this.#changed, area, changed);
    journal.put(changed, key, storable(value));
  }

  /** Stores what has been set. */
  save(): void {
    for (const [area, definitions] of [...this.#changed]) {
      const record = definitions.size > 0 ? packArea(definitions) : undefined;
      const [records, next] = [this.#world.records(PackedAreas), {}];
      this.#version.replaced = { area, record: records.get(area), next };
      this.#version = next;
      records.set(area, record);
      if (record) this.#unpacked.set(record, new Map(definitions));
      this.#world.journal.put(this.#changed, area, undefined);
    }
  }
}

/** @throws DamagedError */
export function unpackArea(area: string, record: PackedArea): Definitions {
  try {
    return new Map(restored(unpack(record.packed) as unknown as [string, JsonObject][]));
  } catch {
    throw new DamagedError(`the definitions of the area "${area}" cannot be read`);
  }
}

const CurrentFileLayer = defineService((world) => new FileLayer(world));

export function fileLayerOf(world: World): FileLayer {
  return world.use(CurrentFileLayer);
}
