import type { Binding } from "../chains/binding.ts";
import type { JsonObject } from "../core/json.ts";
import type { Config } from "./config.ts";

// The shapes that world files and TypeScript share. The schemas in spec-schemas.ts check both.

/** What an attribute can hold. A symbol is a string. */
export type AttributeValue = number | string | boolean;

/** Properties as they are written: `{ damp: true }`, or for short `["damp"]`. */
export type PropertiesSpec = Readonly<Record<string, boolean>> | readonly string[];

/** What a kind, a trait, a placement or a caller of `create` can say about a Thing. */
export interface ThingFields {
  readonly name?: string;
  readonly description?: string;
  /** A sentence that stands for it when a room is described. */
  readonly presence?: string;
  /** The `name`, `description` and `presence` beside it may hold colour tags. Never set it beside a player's words. */
  readonly colours?: boolean;
  /** What players may call it. By default, the words of its name. */
  readonly keywords?: readonly string[];
  readonly material?: string;
  readonly attributes?: Readonly<Record<string, AttributeValue>>;
  readonly properties?: PropertiesSpec;
  readonly tags?: readonly string[];
  readonly flags?: readonly string[];
  /** By name, with the fields to set. `false` takes away an inherited one. */
  readonly behaviors?: Readonly<Record<string, JsonObject | false>>;
  /** Its bindings, which run when a trigger fires on it. */
  readonly events?: readonly Binding[];
  /** Its pieces, by key. `false` takes away an inherited one. */
  readonly parts?: Readonly<Record<string, PartSpec | false>>;
  /** What it is made holding. */
  readonly contents?: readonly PlacementSpec[];
}

/** How one Thing differs from its kind, as given to `create`. */
export interface ThingOptions extends ThingFields {
  readonly traits?: readonly string[];
}

/** One piece of a Thing, as a kind's `parts` describes it. */
export interface PartSpec extends Omit<ThingOptions, "presence"> {
  /** The kind that it inherits from. */
  readonly is?: string;
}

/** One entry of `contents`: a kind, how many of it, and how they differ from that kind. */
export interface Placement extends ThingOptions {
  readonly kind: string;
  readonly count?: number;
  /** Its holder starts out wearing it. */
  readonly worn?: boolean | string;
  /** In a room's `contents`, it says which Thing this is, through any edit or move within its area. */
  readonly id?: string;
  /** @internal Given by the server, and never twice, so that a placement is known again after its file is edited. */
  readonly serial?: string;
}

/** A placement, or for short only the name of its kind. */
export type PlacementSpec = string | Placement;

/** A question about a Thing that is being made. It holds if all that it names holds. */
export interface ConfigCondition {
  readonly material?: string;
  readonly tag?: string;
  readonly property?: string;
  readonly part?: string;
  /** By key, what must hold of each of its direct parts. */
  readonly parts?: Readonly<Record<string, ConfigCondition>>;
  readonly behavior?: string;
  readonly attributes?: Readonly<
    Record<string, AttributeValue | { readonly min?: number; readonly max?: number }>
  >;
  readonly not?: ConfigCondition;
}

/** A condition, or in code any function of the config. */
export type ConfigTest = ConfigCondition | ((config: Config) => boolean);

/** A rule that each Thing of a kind must meet, or else it is not made. */
export interface Constraint {
  /** Said to whoever breaks it: "a boat must float". */
  readonly rule: string;
  /** Limits the rule to the Things that pass this. */
  readonly when?: ConfigTest;
  readonly require: ConfigTest;
}

/** Sets further fields on a Thing that is being made, if it passes `when`. */
export interface ConfigStep {
  readonly when?: ConfigTest;
  readonly set: ThingFields | ((config: Config) => ThingFields);
}

/** A mixin for kinds and other traits. */
export interface TraitSpec extends ThingOptions {
  /** The name, or the names, that it had. It takes over all that was stored or built under them. */
  readonly was?: string | readonly string[];
  readonly constraints?: readonly Constraint[];
  /** Run after the kind's defaults and before the caller's options. */
  readonly before?: readonly ConfigStep[];
  /** Run after the caller's options. */
  readonly after?: readonly ConfigStep[];
}

/** A kind, with the same fields as in a world file. */
export interface KindSpec extends Omit<TraitSpec, "tags"> {
  /** The kind that it inherits from. */
  readonly is?: string;
  /** Others may inherit from it, but none of it can be made. */
  readonly abstract?: boolean;
}

/** A material, with the traits and properties that it gives to what is made of it. */
export interface MaterialSpec {
  readonly traits?: readonly string[];
  readonly properties?: PropertiesSpec;
}

/** Declares an attribute, and the values that it may have. */
export interface AttributeSpec {
  readonly type: "number" | "integer" | "text" | "boolean" | "symbol";
  readonly min?: number;
  readonly max?: number;
  /** The members of a symbol's set. */
  readonly values?: Readonly<Record<string, { readonly properties?: PropertiesSpec }>>;
}

/** @internal */
export function placementOf(spec: PlacementSpec): Placement {
  return typeof spec === "string" ? { kind: spec } : spec;
}

/** @internal */
export function optionsOf({
  kind: _kind,
  count: _count,
  worn: _worn,
  id: _id,
  serial: _serial,
  ...options
}: Placement): ThingOptions {
  return options;
}

/** @internal */
export function propertiesOf(spec: PropertiesSpec = {}): Readonly<Record<string, boolean>> {
  return Array.isArray(spec)
    ? Object.fromEntries(spec.map((name) => [name, true]))
    : (spec as Record<string, boolean>);
}
