import { resolveReference } from "../../engine/compiler/references.ts";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import { holds } from "../../engine/kinds/conditions.ts";
import { BLANK, type Config, withFields } from "../../engine/kinds/config.ts";
import { type PartSpec, propertiesOf, type TraitSpec } from "../../engine/kinds/specs.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";

/** What one kind, trait or material says of a Thing. */
export interface Layer {
  readonly from: string;
  readonly fields: TraitSpec & PartSpec;
}

export function configOf(layers: readonly Layer[]): Config {
  return layers.map(({ fields }) => fields).reduce(withFields, BLANK);
}

/** Finds what lies under the Things that one definition describes, the furthest layer first. */
export class Layers {
  readonly #blueprint: Blueprint;
  readonly #key: string;

  constructor(blueprint: Blueprint, key: string) {
    this.#blueprint = blueprint;
    this.#key = key;
  }

  /** Under a kind or a trait. A step runs after all of those, so it is not among them. */
  ofAncestors(own: JsonObject): Layer[] {
    const traits = this.#traitsOf(own);
    return this.#ancestry(this.#idOf("kind", own.is), traits).filter(
      ({ from }) => from !== this.#key,
    );
  }

  /** Under a Thing of the kind that is written, or else of the engine's `standard` one. */
  ofThing(own: JsonObject, kind: Json | undefined, standard?: string): Layer[] {
    const id = kind === undefined ? standard : this.#idOf("kind", kind);
    return this.#withSteps(this.#ancestry(id, this.#traitsOf(own)));
  }

  /** Under a part, of which its holder's layers may have spoken already. */
  ofPart(own: JsonObject, name: string, holder: readonly Layer[]): Layer[] {
    const parts = holder.map(({ from, fields }) => ({ from, part: ownValue(fields.parts, name) }));
    const said = parts
      .slice(parts.findLastIndex(({ part }) => part === false) + 1)
      .flatMap(({ from, part }) => (part ? { from, fields: part } : []));
    const { is = "part", traits = [] } = ownValue(configOf(holder).parts, name) ?? {};
    const kind = this.#idOf("kind", own.is) ?? is;
    return [...this.#withSteps(this.#ancestry(kind, [...traits, ...this.#traitsOf(own)])), ...said];
  }

  /** A material gives only properties, and any other layer overrules it. */
  withMaterial(own: JsonObject, layers: readonly Layer[]): readonly Layer[] {
    const id = this.#idOf("material", own.material) ?? configOf(layers).material;
    const material = id && this.#blueprint.library.catalog.ofType("material").get(id);
    if (!material) return layers;
    const { properties } = configOf(this.#ancestry(undefined, material.traits ?? []));
    const fields = { properties: { ...properties, ...propertiesOf(material.properties) } };
    return [{ from: `material:${id}`, fields }, ...layers];
  }

  #ancestry(kind: string | undefined, traits: readonly string[]): Layer[] {
    const { catalog } = this.#blueprint.library;
    const { specs = [], names = [] } = catalog.ancestryOf(kind, traits) ?? {};
    const keys = new Map(
      names.flatMap((name) =>
        ["kind", "trait"].map(
          (type) => [catalog.ofType(type).get(name), `${type}:${name}`] as const,
        ),
      ),
    );
    return specs.map((fields) => ({ from: keys.get(fields) ?? "", fields }));
  }

  #withSteps(ancestry: readonly Layer[]): Layer[] {
    const layers = [...ancestry];
    let config = configOf(ancestry);
    for (const { from, fields: spec } of ancestry) {
      for (const { when, set } of spec.before ?? []) {
        if (!holds(when, config, this.#blueprint.library.catalog)) continue;
        const fields = typeof set === "function" ? set(config) : set;
        config = withFields(config, fields);
        layers.push({ from, fields });
      }
    }
    return layers;
  }

  #traitsOf({ traits }: JsonObject): string[] {
    return Array.isArray(traits) ? traits.flatMap((each) => this.#idOf("trait", each) ?? []) : [];
  }

  #idOf(refersTo: string, written: Json | undefined): string | undefined {
    if (typeof written !== "string") return undefined;
    const { known } = this.#blueprint.compiler;
    const found = resolveReference(known, this.#key, { refersTo }, written, true);
    return "id" in found ? found.id : undefined;
  }
}

/** A placement may be only the name of its kind. */
export function fieldsOf(written: Json | undefined): JsonObject {
  return isJsonObject(written) ? written : { kind: written };
}
