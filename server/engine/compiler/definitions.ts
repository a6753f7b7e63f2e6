import type { JsonObject } from "../core/json.ts";
import type { Path } from "../schema/conform.ts";
import type { Fault } from "../schema/marks.ts";

/**
 * An authored world is a map of definitions, each as a world file has it. The key gives type, area and
 * name: `area:mill`, `room:mill/yard`, `kind:mill/coin`. What a game defines in code has no area: `kind:item`.
 */
export type Definitions = ReadonlyMap<string, JsonObject>;

/** Some definitions as they are before or after a change. `undefined` is one that is absent. */
export type Versions = ReadonlyMap<string, JsonObject | undefined>;

export interface DefinitionKey {
  readonly type: string;
  readonly area: string | undefined;
  readonly name: string;
  /** How other definitions and code refer to it: `mill/coin`. Attributes are known everywhere by name alone. */
  readonly id: string;
}

export function parseKey(key: string): DefinitionKey {
  const colon = key.indexOf(":");
  const [type, id] = [key.slice(0, colon), key.slice(colon + 1)];
  if (type === "area") return { type, area: id, name: id, id };
  const name = nameIn(id);
  return { type, area: areaIn(id), name, id: type === "attribute" ? name : id };
}

/** The `mill` of `mill/coin`. What a game defines in code has none. */
export function areaIn(id: string): string | undefined {
  return id.includes("/") ? id.slice(0, id.indexOf("/")) : undefined;
}

/** The `coin` of `mill/coin`. */
export function nameIn(id: string): string {
  return id.slice(id.indexOf("/") + 1);
}

export interface Spot {
  readonly definition: string;
  readonly path: Path;
  /** The fault is in the last key of the path, not in its value. */
  readonly atKey?: boolean;
}

export interface Problem extends Spot, Fault {
  readonly isWarning?: boolean;
  /** The other place, where two clash. */
  readonly other?: Spot;
  /** If the fault is that a room or the world holds too many Things: which, and how many. */
  readonly overflow?: { readonly of: string; readonly things: number };
}

/** Where a fault of a whole definition is reported. */
export function spotOfKey(definition: string): Spot {
  return { definition, path: [], atKey: true };
}

/** Stands for the area of what a game defines in code, which has none. */
export const NO_AREA = "";

/** The area that a definition belongs to. */
export function areaOfDefinition(key: string): string {
  const id = key.slice(key.indexOf(":") + 1);
  return key.startsWith("area:") ? id : (areaIn(id) ?? NO_AREA);
}
