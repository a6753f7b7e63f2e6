import { BEARINGS, type Direction, type SeenRoom } from "hearthwild/protocol";
import { offset } from "../../../src/atlas/room-graph.ts";
import { arrange, type Places } from "./arrange.ts";

/** Where a room was put when it was dug. The world keeps only the direction. */
export interface Dig {
  readonly key: string;
  readonly from: string;
  readonly direction: Direction;
  /** In cells. */
  readonly reach: number;
}

/**
 * As `arrange`, but each room that was dug stands where it was put, while its exit is still
 * there and the cell is free. The oldest dig comes first.
 */
export function arrangeWithDigs(
  rooms: readonly SeenRoom[],
  digs: readonly Dig[],
  before: Places | undefined,
): Places {
  const exits = new Map(rooms.map(({ id, exits }) => [id, exits]));
  const due = digs.filter(
    ({ key, from, direction }) =>
      !before?.has(key) &&
      exits.get(from)?.some((exit) => exit.direction === direction && exit.to === key),
  );
  if (due.length === 0) return arrange(rooms, before);
  const dug = new Set(due.map(({ key }) => key));
  const places = new Map(before ?? arrange(rooms.filter(({ id }) => !dug.has(id))));
  const taken = new Set(Array.from(places.values(), ({ at }) => String(at)));
  for (const { key, from, direction, reach } of due) {
    const start = places.get(from);
    const at = start && offset(start.at, BEARINGS[direction].step, reach);
    if (!at || taken.has(String(at))) continue;
    taken.add(String(at));
    places.set(key, { at, island: start.island, isFixed: false });
  }
  return arrange(rooms, places);
}
