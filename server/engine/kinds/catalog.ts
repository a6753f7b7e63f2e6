import { ownValue } from "../core/json.ts";
import { didYouMean } from "../text/suggest.ts";
import {
  type AttributeSpec,
  type AttributeValue,
  type KindSpec,
  type MaterialSpec,
  propertiesOf,
  type TraitSpec,
} from "./specs.ts";

/** Every definition but the areas and rooms, checked, by type and then by full key. */
export class Catalog {
  readonly #byType = new Map<string, Map<string, unknown>>();
  readonly #materialProperties = new Map<string, Readonly<Record<string, boolean>>>();

  ofType(type: "kind"): Map<string, KindSpec>;
  ofType(type: "trait"): Map<string, TraitSpec>;
  ofType(type: "material"): Map<string, MaterialSpec>;
  ofType(type: "attribute"): Map<string, AttributeSpec>;
  ofType(type: string): Map<string, unknown>;
  ofType(type: string): Map<string, unknown> {
    const specs = this.#byType.get(type) ?? new Map<string, unknown>();
    this.#byType.set(type, specs);
    return specs;
  }

  /** The traits and theirs, each once, and each after those that it builds on. */
  expandTraits(names: readonly string[] = [], seen = new Set<string>()): TraitSpec[] {
    return names.flatMap((name) => {
      const trait = this.ofType("trait").get(name);
      if (!trait || seen.has(`trait:${name}`)) return [];
      seen.add(`trait:${name}`);
      return [...this.expandTraits(trait.traits, seen), trait];
    });
  }

  /** The layers of a kind's defaults, from its furthest ancestor to itself. */
  expandKind(name: string | undefined, seen: Set<string>): TraitSpec[] {
    const kind = name === undefined ? undefined : this.ofType("kind").get(name);
    if (!kind || seen.has(`kind:${name}`)) return [];
    seen.add(`kind:${name}`);
    return [...this.expandKind(kind.is, seen), ...this.expandTraits(kind.traits, seen), kind];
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
  attributeFault(name: string, value: unknown): string | undefined {
    const attributes = this.ofType("attribute");
    const spec = attributes.get(name);
    if (!spec)
      return `There is no attribute "${name}". ${didYouMean(name, [...attributes.keys()])} A new one is declared under a world file's \`attributes\`.`;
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
    if (spec.type === "integer" && !Number.isInteger(value))
      return `${name} must be a whole number.`;
    if (value < (spec.min ?? value)) return `${name} must be at least ${spec.min}.`;
    return value > (spec.max ?? value) ? `${name} must be at most ${spec.max}.` : undefined;
  }

  #propertiesOfMaterial(name: string): Readonly<Record<string, boolean>> {
    let properties = this.#materialProperties.get(name);
    if (!properties) {
      const material = this.ofType("material").get(name) ?? {};
      const layers = [...this.expandTraits(material.traits), material];
      properties = Object.fromEntries(
        layers.flatMap((layer) => Object.entries(propertiesOf(layer.properties))),
      );
      this.#materialProperties.set(name, properties);
    }
    return properties;
  }
}
