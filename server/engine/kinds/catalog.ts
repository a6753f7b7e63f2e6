import { ownValue } from "../core/json.ts";
import type { Fault } from "../schema/marks.ts";
import { didYouMean } from "../text/suggest.ts";
import { MAX_ANCESTRY } from "./bulk.ts";
import {
  type AttributeSpec,
  type AttributeValue,
  type KindSpec,
  type MaterialSpec,
  propertiesOf,
  type TraitSpec,
} from "./specs.ts";

export interface Ancestry {
  readonly specs: readonly TraitSpec[];
  /** The kinds and traits by name, the nearest first. */
  readonly names: readonly string[];
}

/** Where a catalog gets its definitions, each checked, when it first needs them. */
export interface SpecSource {
  /** It also finds one that is retired. */
  get(type: string, id: string): unknown;
  /** Those that are not retired. Kinds cannot be listed, since there may be too many. */
  idsOf(type: string): readonly string[];
}

/** Every definition but the areas and rooms, checked, by type and then by full key. */
export class Catalog {
  readonly #byType = new Map<string, Section<unknown>>();
  readonly #materialProperties = new Map<string, Readonly<Record<string, boolean>>>();
  readonly #ancestries = new Map<string, Ancestry | undefined>();
  readonly #source: SpecSource;

  constructor(source: SpecSource) {
    this.#source = source;
  }

  ofType(type: "kind"): Omit<Section<KindSpec>, "ids">;
  ofType(type: "trait"): Section<TraitSpec>;
  ofType(type: "material"): Section<MaterialSpec>;
  ofType(type: "attribute"): Section<AttributeSpec>;
  ofType(type: string): Section<unknown>;
  ofType(type: string): Omit<Section<unknown>, "ids"> {
    const specs = this.#byType.get(type) ?? new Section(this.#source, type);
    this.#byType.set(type, specs);
    return specs;
  }

  /**
   * What a Thing is built from, each once and after those that it builds on: a kind's furthest ancestor
   * first, and further traits last. Undefined if they are too many.
   */
  ancestryOf(kind: string | undefined, traits?: readonly string[]): Ancestry | undefined {
    if (kind === undefined || traits) return this.#trace(kind, traits);
    const ancestry = this.#ancestries.get(kind) ?? this.#trace(kind);
    this.#ancestries.set(kind, ancestry);
    return ancestry;
  }

  #trace(kind: string | undefined, traits?: readonly string[]): Ancestry | undefined {
    const [kindSpecs, traitSpecs] = [this.ofType("kind"), this.ofType("trait")];
    const names = new Map<TraitSpec, string>();
    const specs: TraitSpec[] = [];
    const add = (name: string, spec: KindSpec | undefined): void => {
      if (!spec || names.size > MAX_ANCESTRY || names.has(spec)) return;
      names.set(spec, name);
      addAll(spec.is, spec.traits);
      specs.push(spec);
    };
    const addAll = (parent: string | undefined, mixins: readonly string[] = []): void => {
      if (parent !== undefined) add(parent, kindSpecs.get(parent));
      for (const name of mixins) add(name, traitSpecs.get(name));
    };
    addAll(kind, traits);
    return names.size > MAX_ANCESTRY ? undefined : { specs, names: [...names.values()] };
  }

  /** What a material, and then the symbolic attributes, say about a property. */
  impliedProperty(
    name: string,
    material: string | undefined,
    attributes: Readonly<Record<string, AttributeValue>>,
  ): boolean {
    const ofMaterial =
      material === undefined ? undefined : ownValue(this.#propertiesOfMaterial(material), name);
    if (ofMaterial !== undefined) return ofMaterial;
    return Object.entries(attributes).some(([attribute, value]) => {
      const member = ownValue(this.ofType("attribute").get(attribute)?.values, String(value));
      return ownValue(propertiesOf(member?.properties), name);
    });
  }

  /** Why an attribute cannot have this value, if it cannot. */
  attributeFault(name: string, value: unknown): Fault | undefined {
    const attributes = this.ofType("attribute");
    const spec = attributes.get(name);
    if (spec) {
      const message = misfitOf(spec, name, value);
      return message === undefined ? undefined : { message };
    }
    const text = `There is no attribute "${name}". ${didYouMean(name, attributes.ids)}`;
    const message = `${text} A new one is declared under a world file's \`attributes\`.`;
    return { message, cause: { code: "missing-attribute", text } };
  }
  #propertiesOfMaterial(name: string): Readonly<Record<string, boolean>> {
    let properties = this.#materialProperties.get(name);
    if (!properties) {
      const material = this.ofType("material").get(name) ?? {};
      const layers = [...(this.ancestryOf(undefined, material.traits)?.specs ?? []), material];
      properties = Object.fromEntries(
        layers.flatMap((layer) => Object.entries(propertiesOf(layer.properties))),
      );
      this.#materialProperties.set(name, properties);
    }
    return properties;
  }
}

/** The definitions of one type. */
class Section<Spec> {
  readonly #found = new Map<string, Spec>();
  readonly #source: SpecSource;
  readonly #type: string;

  constructor(source: SpecSource, type: string) {
    this.#source = source;
    this.#type = type;
  }

  get ids(): readonly string[] {
    return this.#source.idsOf(this.#type);
  }

  get(id: string): Spec | undefined {
    if (this.#found.has(id)) return this.#found.get(id);
    const spec = this.#source.get(this.#type, id) as Spec | undefined;
    if (spec !== undefined) this.#found.set(id, spec);
    return spec;
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }
}

function misfitOf(spec: AttributeSpec, name: string, value: unknown): string | undefined {
  if (spec.type === "symbol") {
    const members = Object.keys(spec.values ?? {});
    return members.includes(String(value))
      ? undefined
      : `"${value}" is no ${name}. ${didYouMean(String(value), members)}`;
  }
  if (spec.type === "text")
    return typeof value === "string" ? undefined : `${name} must be text. Put it in quotes.`;
  if (spec.type === "boolean")
    return typeof value === "boolean" ? undefined : `${name} must be true or false.`;
  if (typeof value !== "number" || !Number.isFinite(value))
    return `${name} must be a number, written like 12 or 0.5.`;
  if (spec.type === "integer" && !Number.isInteger(value)) return `${name} must be a whole number.`;
  if (value < (spec.min ?? value)) return `${name} must be at least ${spec.min}.`;
  return value > (spec.max ?? value) ? `${name} must be at most ${spec.max}.` : undefined;
}
