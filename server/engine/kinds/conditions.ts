import { ownValue } from "../core/json.ts";
import type { Catalog } from "./catalog.ts";
import { BLANK, type Config, withFields } from "./config.ts";
import type { AttributeValue, ConfigCondition, ConfigTest, PartSpec } from "./specs.ts";

/** An absent test holds. */
export function holds(test: ConfigTest | undefined, config: Config, catalog: Catalog): boolean {
  if (test === undefined) return true;
  if (typeof test === "function") return test(config);
  const { material, tag, property, part, parts = {}, behavior, attributes = {}, not } = test;
  return (
    (material === undefined || config.material === material) &&
    (tag === undefined || config.tags.includes(tag)) &&
    (property === undefined ||
      (ownValue(config.properties, property) ??
        catalog.impliedProperty(property, config.material, config.attributes))) &&
    (part === undefined || includesPart(config.parts, part)) &&
    Object.entries(parts).every(([key, wanted]) => {
      const spec = ownValue(config.parts, key);
      return spec !== undefined && holds(wanted, configOfPart(spec, config, catalog), catalog);
    }) &&
    (behavior === undefined || Object.hasOwn(config.behaviors, behavior)) &&
    Object.entries(attributes).every(([name, wanted]) =>
      fits(ownValue(config.attributes, name), wanted),
    ) &&
    (not === undefined || !holds(not, config, catalog))
  );
}

/** A part as its fields and those of its kind describe it. Like any part, it has the material and tags of its whole. */
function configOfPart(spec: PartSpec, { material, tags }: Config, catalog: Catalog): Config {
  const layers = catalog.ancestryOf(spec.is, spec.traits)?.specs ?? [];
  return [...layers, spec].reduce<Config>(withFields, { ...BLANK, material, tags });
}

function fits(
  value: AttributeValue | undefined,
  wanted: NonNullable<ConfigCondition["attributes"]>[string],
): boolean {
  if (typeof wanted !== "object") return value === wanted;
  return (
    typeof value === "number" && value >= (wanted.min ?? value) && value <= (wanted.max ?? value)
  );
}

function includesPart(parts: PartSpec["parts"] = {}, name: string): boolean {
  return Object.entries(parts).some(
    ([key, part]) => part && (key === name || part.name === name || includesPart(part.parts, name)),
  );
}
