import { type Binding, flagsOfBinding } from "../chains/binding.ts";
import { type FlagValue, parseFlag } from "../chains/flags.ts";
import { type JsonObject, ownValue } from "../core/json.ts";
import {
  type AttributeValue,
  type PartSpec,
  type Placement,
  placementOf,
  propertiesOf,
  type ThingFeatures,
} from "./specs.ts";

/** What a Thing is made from, as it stands after some layers of features. */
export interface Config {
  readonly name?: string;
  readonly description?: string;
  readonly presence?: string;
  readonly keywords?: readonly string[];
  readonly material?: string;
  readonly attributes: Readonly<Record<string, AttributeValue>>;
  readonly properties: Readonly<Record<string, boolean>>;
  readonly tags: readonly string[];
  readonly flags: Readonly<Record<string, FlagValue>>;
  readonly behaviors: Readonly<Record<string, JsonObject>>;
  readonly events: readonly Binding[];
  readonly parts: Readonly<Record<string, PartSpec>>;
  readonly contents: readonly Placement[];
}

export const BLANK: Config = {
  attributes: {},
  properties: {},
  tags: [],
  flags: {},
  behaviors: {},
  events: [],
  parts: {},
  contents: [],
};

/** Lays features over a config: single values replace, maps merge, and lists grow. */
export function withFeatures(config: Config, features: ThingFeatures): Config {
  const { events = [], flags = [], contents = [] } = features;
  const allFlags = [...events.flatMap(flagsOfBinding), ...flags].map(parseFlag);
  return {
    name: features.name ?? config.name,
    description: features.description ?? config.description,
    presence: features.presence ?? config.presence,
    keywords: features.keywords ?? config.keywords,
    material: features.material ?? config.material,
    attributes: merged(config.attributes, features.attributes),
    properties: merged(config.properties, features.properties && propertiesOf(features.properties)),
    tags: features.tags ? [...new Set([...config.tags, ...features.tags])] : config.tags,
    flags:
      allFlags.length > 0 ? { ...config.flags, ...Object.fromEntries(allFlags) } : config.flags,
    behaviors: layered(config.behaviors, features.behaviors, (under, over) => ({
      ...under,
      ...over,
    })),
    events: events.length > 0 ? mergedBindings(config.events, events) : config.events,
    parts: layered(config.parts, features.parts, mergedPart),
    contents:
      contents.length > 0 ? [...config.contents, ...contents.map(placementOf)] : config.contents,
  };
}

/** Later bindings go after the earlier, unless they have `prepend`. */
export function mergedBindings(
  under: ThingFeatures["events"],
  over: ThingFeatures["events"] = [],
): Binding[] {
  const appended = over.filter(({ prepend }) => !prepend);
  return [...over.filter(({ prepend }) => prepend), ...both(under, appended)];
}

export function both<T>(first: readonly T[] = [], second: readonly T[] = []): T[] {
  return [...first, ...second];
}

function merged<T>(
  under: Readonly<Record<string, T>>,
  over: Readonly<Record<string, T>> | undefined,
): Readonly<Record<string, T>> {
  return over ? { ...under, ...over } : under;
}

function layered<T>(
  under: Readonly<Record<string, T>>,
  over: Readonly<Record<string, T | false>> | undefined,
  merge: (under: T, over: T) => T,
): Readonly<Record<string, T>> {
  if (!over) return under;
  const result = { ...under };
  for (const [name, value] of Object.entries(over)) {
    const inherited = ownValue(under, name);
    if (value === false) delete result[name];
    else result[name] = inherited ? merge(inherited, value) : value;
  }
  return result;
}

/** Keeps each `false`, which has yet to meet the part that it takes away. */
export function mergedParts(
  under: ThingFeatures["parts"],
  over: ThingFeatures["parts"],
): ThingFeatures["parts"] {
  const parts: Record<string, PartSpec | false> = { ...under };
  for (const [name, part] of Object.entries(over ?? {})) {
    const inherited = ownValue(parts, name);
    parts[name] = part && inherited ? mergedPart(inherited, part) : part;
  }
  return parts;
}

function mergedPart(under: PartSpec, over: PartSpec): PartSpec {
  return {
    ...under,
    ...over,
    attributes: { ...under.attributes, ...over.attributes },
    properties: { ...propertiesOf(under.properties), ...propertiesOf(over.properties) },
    tags: both(under.tags, over.tags),
    traits: both(under.traits, over.traits),
    parts: mergedParts(under.parts, over.parts),
  };
}
