import { groupBy } from "../../engine/core/group-by.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { type Point, parsePoint } from "../space/coordinates.ts";

/** Where the authored world meets the frontier. */
export interface Settlements {
  /** By the id of each gate, a room with exits onto the frontier: the cells that they lead to. */
  readonly gates: ReadonlyMap<string, readonly Point[]>;
  /** By coordinates, the ground-level rooms of the areas that have a gate. */
  readonly occupied: ReadonlyMap<string, string>;
}

export function settlementsOf({ outlines }: Blueprint): Settlements {
  const gated = outlines.about("gates").map(([, outline]) => outline);
  const byRoom = groupBy(
    gated.flatMap(({ gates }) => gates),
    ({ room }) => room,
  );
  return {
    gates: new Map(
      [...byRoom].map(([room, exits]) => [room, exits.flatMap(({ to }) => parsePoint(to) ?? [])]),
    ),
    occupied: new Map(gated.flatMap(({ cells }) => Object.entries(cells))),
  };
}
