import type { BehaviorType, FieldSchemas, StateOf } from "../core/behavior-type.ts";
import type { DefinitionType } from "./definition-type.ts";

/** Something that an author wrote, for a module's `check` to find fault with. */
export interface Authored<Value> {
  /** The `area/key` of the entry, or of the room that the Thing is placed in. */
  readonly key: string;
  readonly area: string;
  readonly isDraft: boolean;
  readonly value: Value;
  /** Warns at the line of the entry or the room. A `field` narrows that down. */
  warn(message: string, field?: string): void;
}

/** A whole set of world files, as a module's `check` sees it. Each key in it is in full. */
export interface AuthoredWorld {
  /** The entries of a section, in the order of their keys. */
  entries<Value>(type: DefinitionType<Value>): Authored<Value>[];
  /** The state of a behavior on each room, exit and placement that has it. */
  placed<S extends FieldSchemas>(type: BehaviorType<S>): Authored<StateOf<S>>[];
  /** Warns of each of these that is the terrain of no room and no biome. */
  needTerrains(entry: Authored<unknown>, field: string, terrains: readonly string[]): void;
}
