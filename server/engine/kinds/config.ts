import type { Span } from "hearthwild/protocol";
import { type Binding, flagsOfBinding } from "../chains/binding.ts";
import { type FlagValue, parseFlag } from "../chains/flags.ts";
import type { ColouredField } from "../core/colouring.ts";
import { type JsonObject, ownValue } from "../core/json.ts";
import { withColours, withoutColours } from "../words/colours.ts";
import {
  type AttributeValue,
  type PartSpec,
  type Placement,
  placementOf,
  propertiesOf,
  type ThingFields,
} from "./specs.ts";

/** What a Thing is made from, as it stands after some layers of fields. */
export interface Config {
  readonly name?: string;
  readonly description?: string;
  readonly presence?: string;
  /** @internal Those of the three texts that have colours, as spans. */
  readonly colouring?: { readonly [Field in ColouredField]?: readonly Span[] };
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

/** Lays fields over a config: single values replace, maps merge, and lists grow. */
export function withFields(config: Config, fields: ThingFields): Config {
  const { events = [], flags = [], contents = [] } = fields;
  const allFlags = [...events.flatMap(flagsOfBinding), ...flags].map(parseFlag);
  const plain = (words?: string): string | undefined =>
    words && fields.colours ? withoutColours(words) : words;
  return {
    name: plain(fields.name) ?? config.name,
    description: plain(fields.description) ?? config.description,
    presence: plain(fields.presence) ?? config.presence,
    colouring: colouringWith(config.colouring, fields),
    keywords: fields.keywords ?? config.keywords,
    material: fields.material ?? config.material,
    attributes: merged(config.attributes, fields.attributes),
    properties: merged(config.properties, fields.properties && propertiesOf(fields.properties)),
    tags: fields.tags ? [...new Set([...config.tags, ...fields.tags])] : config.tags,
    flags:
      allFlags.length > 0 ? { ...config.flags, ...Object.fromEntries(allFlags) } : config.flags,
    behaviors: layered(config.behaviors, fields.behaviors, (under, over) => ({
      ...under,
      ...over,
    })),
    events: events.length > 0 ? mergedBindings(config.events, events) : config.events,
    parts: layered(config.parts, fields.parts, mergedPart),
    contents:
      contents.length > 0 ? [...config.contents, ...contents.map(placementOf)] : config.contents,
  };
}

/** `colours` is not inherited, so a name that is given to `create` is never read for tags. */
function colouringWith(under: Config["colouring"], fields: ThingFields): Config["colouring"] {
  if (!under && !fields.colours) return undefined;
  const colouring = { ...under };
  for (const field of ["name", "description", "presence"] as const) {
    const words = fields[field]?.trim();
    if (words === undefined) continue;
    if (fields.colours && withoutColours(words) !== words) colouring[field] = withColours(words);
    else delete colouring[field];
  }
  return colouring;
}

/** Later bindings go after the earlier, unless they have `prepend`. */
export function mergedBindings(
  under: ThingFields["events"],
  over: ThingFields["events"] = [],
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
  under: ThingFields["parts"],
  over: ThingFields["parts"],
): ThingFields["parts"] {
  const parts: Record<string, PartSpec | false> = { ...under };
  for (const [name, part] of Object.entries(over ?? {})) {
    const inherited = ownValue(parts, name);
    parts[name] = part && inherited ? mergedPart(inherited, part) : part;
  }
  return parts;
}

function mergedPart(under: PartSpec, over: PartSpec): PartSpec {
  const texts = [over.name, over.description];
  const isRewordedPlainly =
    under.colours && !over.colours && texts.some((text) => text !== undefined);
  return {
    ...under,
    // One `colours` covers all the texts, and the new ones may be a player's.
    ...(isRewordedPlainly && {
      colours: false,
      ...(under.name && { name: withoutColours(under.name) }),
      ...(under.description && { description: withoutColours(under.description) }),
    }),
    ...over,
    attributes: { ...under.attributes, ...over.attributes },
    properties: { ...propertiesOf(under.properties), ...propertiesOf(over.properties) },
    tags: both(under.tags, over.tags),
    traits: both(under.traits, over.traits),
    parts: mergedParts(under.parts, over.parts),
    flags: both(under.flags, over.flags),
    behaviors: mergedBehaviors(under.behaviors, over.behaviors),
    events: mergedBindings(under.events, over.events),
    contents: both(under.contents, over.contents),
  };
}

/** Keeps each `false`, as `mergedParts` does. */
export function mergedBehaviors(
  under: ThingFields["behaviors"],
  over: ThingFields["behaviors"] = {},
): ThingFields["behaviors"] {
  const merged = Object.entries(over).map(([name, fields]) => [
    name,
    fields && { ...ownValue(under, name), ...fields },
  ]);
  return { ...under, ...Object.fromEntries(merged) };
}
