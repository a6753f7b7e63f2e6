import { areaIn } from "../../engine/compiler/definitions.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { targetsOf } from "../blueprint/specs.ts";
import { formatPoint, type Point, parsePoint } from "../space/coordinates.ts";

/** Where the authored world meets the frontier. */
export interface Settlements {
  /** By the id of each gate, a room with exits onto the frontier: the cells that they lead to. */
  readonly gates: ReadonlyMap<string, readonly Point[]>;
  /** By coordinates, the ground-level rooms of the areas that have a gate. */
  readonly occupied: ReadonlyMap<string, string>;
}

export function settlementsOf({ rooms }: Blueprint): Settlements {
  const gates = new Map<string, Point[]>();
  for (const [id, room] of rooms) {
    const cells = targetsOf(room).flatMap((target) => parsePoint(target) ?? []);
    if (cells.length > 0) gates.set(id, cells);
  }
  const gated = new Set([...gates.keys()].map(areaIn));
  const occupied = new Map<string, string>();
  for (const [id, { at: [x, y, z = 0] = [] }] of rooms) {
    if (x !== undefined && y !== undefined && z === 0 && gated.has(areaIn(id)))
      occupied.set(formatPoint({ x, y }), id);
  }
  return { gates, occupied };
}
