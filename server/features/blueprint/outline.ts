import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaIn, NO_AREA } from "../../engine/compiler/definitions.ts";
import { formerKeysOf } from "../../engine/compiler/renames.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { roomsAmong, writtenCell, writtenExits, writtenSerials } from "./as-written.ts";
import type { Ranges } from "./ranges.ts";
import { numberOfSerial, withNumbers } from "./ranges.ts";

/** Names, filed by the area that they are in. Those of the game's code and of the frontier are under `NO_AREA`. */
export type ByArea = Readonly<Record<string, readonly string[]>>;

/** An exit onto the frontier. */
export type Gate = { readonly room: string; readonly way: string; readonly to: string };

/** The little that is known of an area while its definitions are not in memory. It is all worked out from them. */
export type Outline = {
  /** How many definitions it has of each type. */
  readonly counts: Readonly<Record<string, number>>;
  /** The keys of its own definition, and of all others that are neither rooms nor kinds. */
  readonly shared: readonly string[];
  readonly hasStart: boolean;
  /** Where its exits lead, outside it. */
  readonly leadsTo: ByArea;
  readonly serials: Ranges;
  /** Each key that a `was` names, with the key of the definition that says so. */
  readonly formerKeys: readonly (readonly [former: string, heir: string])[];
  readonly gates: readonly Gate[];
  /** If it has a gate, the room on each cell that it covers. */
  readonly cells: Readonly<Record<string, string>>;
  /** Absent from a sketch, until the area has been compiled. */
  readonly findings?: Findings;
};

/** What only compiling an area can tell. */
export type Findings = {
  /** Of the shared definitions, by key. */
  readonly specs: JsonObject;
  /** What its definitions name outside it. */
  readonly names: ByArea;
  /** How many Things it is authored with. */
  readonly things: number;
  /** It is authored with a behavior that `world.all` lists. */
  readonly hasIndexed: boolean;
  /** The names of all the behaviors that it is authored with. */
  readonly behaviors: readonly string[];
};

/** A world may have very many rooms and kinds, so those are read only when they are needed. */
export function isShared(key: string): boolean {
  return !key.startsWith("room:") && !key.startsWith("kind:");
}

/** An outline without its findings. It needs no other area, and the definitions need not be sound. */
export function sketch(area: string, definitions: Definitions): Outline {
  const keys = [...definitions.keys()];
  const byType = groupBy(keys, (key) => key.slice(0, key.indexOf(":")));
  const rooms = roomsAmong(definitions);
  const exits = rooms
    .flatMap(([room, value]) => writtenExits(room, value).map(([way, to]) => ({ room, way, to })))
    .filter(({ to }) => areaIn(to) !== area);
  const gates = exits.filter(({ to }) => areaIn(to) === undefined);
  const cells = (gates.length > 0 ? rooms : []).map(([id, room]) => [writtenCell(room), id]);
  const serials = rooms.flatMap(([, room]) => writtenSerials(room)).map(numberOfSerial);
  return {
    counts: Object.fromEntries([...byType].map(([type, { length }]) => [type, length])),
    shared: keys.filter(isShared),
    hasStart: definitions.get(`area:${area}`)?.start !== undefined,
    leadsTo: fileByArea(
      exits.map(({ to }) => to),
      (to) => areaIn(to) ?? NO_AREA,
    ),
    serials: withNumbers([], serials.filter(Number.isSafeInteger)),
    formerKeys: [...definitions].flatMap(([key, value]) =>
      value.was === undefined ? [] : formerKeysOf(key, value).map((old) => [old, key] as const),
    ),
    gates,
    cells: Object.fromEntries(cells.filter(([cell]) => cell !== undefined)),
  };
}

export function fileByArea(names: readonly string[], areaOf: (name: string) => string): ByArea {
  return Object.fromEntries(groupBy(new Set(names), areaOf));
}
