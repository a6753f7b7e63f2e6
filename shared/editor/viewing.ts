import type { DoorState } from "./doors.ts";
import type { WorldSchema } from "./schema.ts";
import type { Step } from "./together.ts";
import type { Spot, Value } from "./values.ts";

export interface AreaName {
  readonly key: string;
  readonly name: string;
  readonly isDraft: boolean;
}

/** The builder, as they are just now. */
export interface Me {
  /** The login name. */
  readonly name: string;
  readonly isAdmin: boolean;
  /** Some window has a connection to their account. */
  readonly isPlaying: boolean;
  /** `@trace` is on. */
  readonly isTracing: boolean;
  /** Where they stand, or would on logging in. It has a key if they may edit it. */
  readonly room: { readonly key?: string; readonly name: string; readonly description: string };
  /** What `@undo` and `@redo` would take up next. */
  readonly undo?: Step;
  readonly redo?: Step;
}

/** One of a room's exits, whether the room declares it or another room's exit implies it. */
export interface WayOut {
  readonly direction: string;
  /** `area/room`, or coordinates on the frontier. */
  readonly to: string;
  /** The name of a room in another area. */
  readonly toName?: string;
  readonly isOneWay?: boolean;
  readonly door?: DoorState;
  /** Where the passage is declared, on one side or both. The side that has the door is first. */
  readonly spots: readonly Spot[];
}

/** An area, or what has changed in it. */
export interface AreaNews {
  readonly isWhole: boolean;
  /** `null` is one that has gone. */
  readonly definitions: Readonly<Record<string, Value | null>>;
  /** By the key of each room among those. */
  readonly ways: Readonly<Record<string, readonly WayOut[]>>;
}

export interface Colleague {
  readonly name: string;
  /** The key of what they have open. */
  readonly at: string;
}

export interface News {
  readonly me: Me;
  /** Differs after any change to any definition. The part before its colon differs after a restart. */
  readonly cursor: string;
  readonly area?: AreaNews;
  /** The others who have this area open in the editor. */
  readonly colleagues: readonly Colleague[];
}

export interface ViewingCalls {
  /** With the `cursor` of an earlier answer about the same area, it gives only what has changed since. */
  watch(ask: { readonly area?: string; readonly since?: string; readonly at?: string }): News;
  /** The areas that the builder may edit. */
  areas(ask: object): { readonly areas: readonly AreaName[] };
  /** One definition, of any of those areas. */
  read(ask: { readonly key: string }): { readonly value?: Value };
  schema(ask: object): WorldSchema;
}
