import type { JsonObject } from "../core/json.ts";
import type { Binding } from "../triggers/binding.ts";
import type { Config } from "./config.ts";

// The shapes that world files and TypeScript share. The schemas in spec-schemas.ts check both.

export type AttributeValue = number | string | boolean;

/** `{ damp: true }`, or for short `[damp]`. */
export type PropertiesSpec = Readonly<Record<string, boolean>> | readonly string[];

/** What a kind, a trait, a placement or a caller of `create` can say about a Thing. */
export interface ThingFeatures {
  readonly name?: string;
  readonly description?: string;
  /** A sentence that stands for it when a room is described. */
  readonly presence?: string;
  readonly keywords?: readonly string[];
  readonly material?: string;
  readonly attributes?: Readonly<Record<string, AttributeValue>>;
  readonly properties?: PropertiesSpec;
  readonly tags?: readonly string[];
  readonly flags?: readonly string[];
  /** By name, with the fields to set. `false` takes away an inherited one. */
  readonly behaviors?: Readonly<Record<string, JsonObject | false>>;
  readonly events?: readonly Binding[];
  /** `false` takes away an inherited one. */
  readonly parts?: Readonly<Record<string, PartSpec | false>>;
  readonly contents?: readonly PlacementSpec[];
}

/** How one Thing differs from its kind, as given to `create`. */
export interface ThingOptions extends ThingFeatures {
  readonly traits?: readonly string[];
}

export interface PartSpec
  extends Omit<ThingOptions, "presence" | "flags" | "behaviors" | "events" | "contents"> {
  readonly is?: string;
}

export interface Placement extends ThingOptions {
  readonly kind: string;
  readonly count?: number;
  /** Its holder starts out wearing it. */
  readonly worn?: boolean;
  /** @internal Given by the server, so that a placement is known again after its file is edited. */
  readonly id?: string;
}

export type PlacementSpec = string | Placement;

/** Holds if all that it names holds. */
export interface ConfigCondition {
  readonly material?: string;
  readonly tag?: string;
  readonly property?: string;
  readonly part?: string;
  readonly behavior?: string;
  readonly attributes?: Readonly<
    Record<string, AttributeValue | { readonly min?: number; readonly max?: number }>
  >;
  readonly not?: ConfigCondition;
}

export type ConfigTest = ConfigCondition | ((config: Config) => boolean);

export interface Constraint {
  /** Said to whoever breaks it: "a boat must float". */
  readonly rule: string;
  readonly when?: ConfigTest;
  readonly require: ConfigTest;
}

export interface ConfigStep {
  readonly when?: ConfigTest;
  readonly set: ThingFeatures | ((config: Config) => ThingFeatures);
}

/** A mixin for kinds and other traits. */
export interface TraitSpec extends ThingOptions {
  readonly constraints?: readonly Constraint[];
  /** Run after the kind's defaults and before the caller's options. */
  readonly before?: readonly ConfigStep[];
  /** Run after the caller's options. */
  readonly after?: readonly ConfigStep[];
}

/** A kind, with the same fields as in a world file. */
export interface KindSpec extends Omit<TraitSpec, "tags"> {
  readonly is?: string;
  readonly abstract?: boolean;
}

export interface MaterialSpec {
  readonly traits?: readonly string[];
  readonly properties?: PropertiesSpec;
}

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
