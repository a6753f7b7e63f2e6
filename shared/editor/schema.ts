import type { Json } from "./values.ts";

/** What the game says of a field beyond its shape. */
export interface Hints {
  /** The text names a definition of this type. */
  readonly refersTo?: string;
  /** The text is a key of this field of its own definition. */
  readonly entryOf?: string;
  /** The kind will be made, so it cannot be abstract. */
  readonly concrete?: boolean;
  /** The kind is of no use here without this attribute. */
  readonly needs?: string;
  /** The most characters that the text may have. */
  readonly longest?: number;
  readonly placeholders?: readonly string[];
  readonly isCode?: boolean;
  /** The text is a number and a unit, such as `30s`. */
  readonly isDuration?: boolean;
  readonly holdsAttributes?: boolean;
  readonly holdsBehaviors?: boolean;
  /** The list holds bindings. These are the events that they can be for, each with its summary. */
  readonly events?: Readonly<Record<string, string>>;
  /** What each place in the list is called. */
  readonly slotNames?: readonly string[];
  /** The server fills it in, so nobody is asked for it. */
  readonly isServers?: boolean;
}

/** As much of JSON Schema as zod writes. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  /** A label, where the name of the field makes a poor one. */
  readonly title?: string;
  readonly description?: string;
  readonly default?: Json;
  readonly const?: Json;
  readonly enum?: readonly Json[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly pattern?: string;
  /** The text is in some language of code. */
  readonly contentMediaType?: string;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly items?: Schema;
  readonly prefixItems?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Schema;
  readonly additionalProperties?: Schema | boolean;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly not?: Schema;
  readonly hints?: Hints;
}

export interface TypeOfDefinition {
  /** Its key in a world file, such as `rooms`. */
  readonly section: string;
  /** Whether this builder may edit those of their areas. */
  readonly mayEdit: boolean;
  readonly schema: Schema;
}

export interface WorldSchema {
  /** By name, such as `room` or `quest`. */
  readonly types: Readonly<Record<string, TypeOfDefinition>>;
  /** By what a `$ref` has after `#/$defs/`. */
  readonly $defs: Readonly<Record<string, Schema>>;
}
