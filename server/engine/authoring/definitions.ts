import type { Direction } from "hearthwild/protocol";
import type { JsonObject } from "../core/json.ts";
import type { ThingOptions } from "../kinds/specs.ts";
import type { Path } from "../schema/conform.ts";

/**
 * An authored world is a map of definitions, each as a world file has it. The key gives type, area and
 * name: `area:mill`, `room:mill/yard`, `kind:mill/coin`. What a game defines in code has no area: `kind:item`.
 */
export type Definitions = ReadonlyMap<string, JsonObject>;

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
  const slash = id.indexOf("/");
  const name = id.slice(slash + 1);
  return {
    type,
    area: slash < 0 ? undefined : id.slice(0, slash),
    name,
    id: type === "attribute" ? name : id,
  };
}

export interface Spot {
  readonly definition: string;
  readonly path: Path;
  /** The fault is in the last key of the path, not in its value. */
  readonly atKey?: boolean;
}

export interface Problem extends Spot {
  readonly message: string;
  readonly isWarning?: boolean;
  /** The other place, where two clash. */
  readonly other?: Spot;
  /** If the fault is that a room or the world holds too many Things: which, and how many. */
  readonly overflow?: { readonly of: string; readonly things: number };
}

export interface AreaSpec
  extends Pick<ThingOptions, "name" | "description" | "flags" | "behaviors"> {
  readonly start?: string;
  readonly draft?: boolean;
  readonly reset?: { readonly every: string; readonly whenEmpty?: boolean };
}

export interface DoorSpec extends Omit<ThingOptions, "contents"> {
  readonly closed?: boolean;
  readonly locked?: boolean;
  readonly key?: string;
}

export interface ExitSpec
  extends Pick<ThingOptions, "description" | "flags" | "events" | "behaviors"> {
  readonly to: string;
  readonly oneWay?: boolean;
  readonly door?: DoorSpec;
}

export interface RoomSpec extends ThingOptions {
  readonly is?: string;
  readonly at?: readonly number[];
  /** By direction, in any of its spellings. */
  readonly exits?: Readonly<Record<string, string | ExitSpec>>;
}

export function exitSpecOf(written: string | ExitSpec): ExitSpec {
  return typeof written === "string" ? { to: written } : written;
}

// Every authored Thing has a stable key, its origin. A room's is its id; the others build on that.

export function areaOrigin(area: string): string {
  return `${area}/`;
}

export function exitOrigin(room: string, direction: Direction): string {
  return `${room}>${direction}`;
}

export function doorOrigin(exit: string): string {
  return `${exit}>door`;
}

export function placementOrigin(room: string, id: string): string {
  return `${room}#${id}`;
}
