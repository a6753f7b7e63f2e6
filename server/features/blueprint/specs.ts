import type { ThingOptions } from "../../engine/kinds/specs.ts";
export interface AreaSpec
  extends Pick<ThingOptions, "name" | "description" | "flags" | "behaviors"> {
  readonly was?: string | readonly string[];
  readonly start?: string;
  readonly otherWaysIn?: boolean;
  readonly draft?: boolean;
  readonly reset?: { readonly every: string; readonly whenEmpty?: boolean };
}

export interface DoorSpec extends Omit<ThingOptions, "contents"> {
  readonly closed?: boolean;
  readonly locked?: boolean;
  readonly key?: string;
}

export interface ExitSpec
  extends Pick<ThingOptions, "description" | "colours" | "flags" | "events" | "behaviors"> {
  readonly to: string;
  readonly oneWay?: boolean;
  /** What the way back goes by, in any of its spellings. */
  readonly back?: string;
  readonly door?: DoorSpec;
}

export interface RoomSpec extends ThingOptions {
  readonly was?: string | readonly string[];
  readonly is?: string;
  readonly at?: readonly number[];
  /** By direction or name, in any spelling. */
  readonly exits?: Readonly<Record<string, string | ExitSpec>>;
}

export function exitSpecOf(written: string | ExitSpec): ExitSpec {
  return typeof written === "string" ? { to: written } : written;
}

export function targetsOf(room: RoomSpec | undefined): string[] {
  return Object.values(room?.exits ?? {}).map((exit) => exitSpecOf(exit).to);
}
