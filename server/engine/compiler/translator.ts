import type { z } from "zod";
import type { BehaviorType } from "../core/behavior-type.ts";
import { isJsonObject, type Json, type JsonObject } from "../core/json.ts";
import { upgradeSettings } from "../core/state-upgrades.ts";
import type { Path } from "../schema/conform.ts";
import { type Rewriter, rewrite } from "../schema/rewrite.ts";
import { parseKey } from "./definitions.ts";
import { candidatesFor, isParentPath, localName } from "./references.ts";
import { type Renames, renamedKey } from "./renames.ts";

/** A behavior as it was before an upgrade. */
export type OldBehavior = { readonly version: number; readonly defaults: JsonObject };

/** One change in the names that stored data uses. */
export type Translation = {
  readonly renames: Renames;
  /** The behaviors that were upgraded, by their new names. */
  readonly upgrades?: Readonly<Record<string, OldBehavior>>;
};

/** Where a definition stands, which decides what its plain keys mean. */
export interface Setting {
  readonly from: string;
  /** By default, what `from` is renamed to. */
  readonly to?: string;
  /** Was this key defined before the translation? */
  isKnown(key: string): boolean;
}

/** Carries keys, definitions and state through a run of translations. */
export class Translator {
  readonly hasRenames: boolean;
  readonly #behaviors: ReadonlyMap<string, BehaviorType>;
  readonly #steps: readonly Translation[];
  /** By a behavior's present name. */
  readonly #oldest = new Map<string, OldBehavior>();

  constructor(behaviors: ReadonlyMap<string, BehaviorType>, steps: readonly Translation[]) {
    this.#behaviors = behaviors;
    this.#steps = steps;
    this.hasRenames = steps.some(({ renames }) => Object.keys(renames).length > 0);
    for (const [index, { upgrades = {} }] of [...steps.entries()].reverse())
      for (const [name, old] of Object.entries(upgrades))
        this.#oldest.set(this.id("behavior", name, index + 1), old);
  }

  key(key: string, firstStep = 0): string {
    return this.#steps.slice(firstStep).reduce((now, step) => renamedKey(step.renames, now), key);
  }

  /** As `key`, without the type in front. */
  id(type: string, id: string, firstStep = 0): string {
    return this.key(`${type}:${id}`, firstStep).slice(type.length + 1);
  }

  /** For state and options, whose references are full keys. */
  value<Value extends Json>(schema: z.ZodType, value: Value): Value {
    return rewrite(
      schema,
      value,
      this.#rewriter((type, id) => this.id(type, id)),
    );
  }

  /** For a definition as it is written, or any part of one. */
  definition(schema: z.ZodType | undefined, value: JsonObject, setting: Setting): JsonObject {
    const { from, to = this.key(from), isKnown } = setting;
    const reference = (type: string, written: string, path: Path): string => {
      const id = candidatesFor(from, written).find(
        (each) => isKnown(`${type}:${each}`) && !(isParentPath(path) && `${type}:${each}` === from),
      );
      const renamed = this.id(type, id ?? written);
      const isAsBefore = renamed === id && parseKey(from).area === parseKey(to).area;
      return isAsBefore ? written : localName(to, renamed);
    };
    return rewrite(schema, value, this.#rewriter(reference));
  }

  #rewriter(reference: Rewriter["reference"]): Rewriter {
    const rewriter: Rewriter = {
      reference,
      behaviors: (all, path) =>
        Object.fromEntries(
          Object.entries(all).map(([written, settings]) => {
            const name = this.id("behavior", written);
            const type = this.#behaviors.get(name);
            if (!type || !isJsonObject(settings)) return [name, settings];
            const upgraded = this.#upgrade(type, settings);
            return [name, rewrite(type.schema, upgraded, rewriter, [...path, name])];
          }),
        ),
    };
    return rewriter;
  }

  #upgrade(type: BehaviorType, settings: JsonObject): JsonObject {
    const old = this.#oldest.get(type.name);
    if (old && old.version < type.version)
      return upgradeSettings(type, old.version, settings, old.defaults);
    // A field that the behavior no longer has was written for an earlier version, as while a deploy was taken back.
    const gone = Object.entries(settings).filter(([field]) => !(field in type.schema.shape));
    if (gone.length === 0 || type.version === 1) return settings;
    const upgraded = upgradeSettings(type, type.version - 1, Object.fromEntries(gone), {});
    if (Object.keys(upgraded).length === 0) return settings;
    const kept = Object.entries(settings).filter(([field]) => field in type.schema.shape);
    return { ...upgraded, ...Object.fromEntries(kept) };
  }
}
