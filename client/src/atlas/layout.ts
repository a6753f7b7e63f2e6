import {
  BEARINGS,
  type Direction,
  type ExitView,
  isDirection,
  type SeenRoom,
} from "hearthwild/protocol";
import { coordinatesOf, offset, type Position, type RoomGraph, sheetOf } from "./room-graph.ts";

/** How far a room may slide along its exit to find a free place. */
const MOST_STRETCH = 4;

/** Where a room beyond a named exit may stand. Corners come first, since few exits lead to them. */
const BESIDE: readonly Direction[] = [
  "southeast",
  "northeast",
  "southwest",
  "northwest",
  "east",
  "west",
  "south",
  "north",
];

export type Layout = ReadonlyMap<SeenRoom, Position>;

interface Neighbour {
  readonly room: SeenRoom;
  /** A named exit has none. */
  readonly step: Position | undefined;
  readonly oneWay: boolean;
}

/**
 * Places the rooms around `here` on a grid. Rooms of its sheet stand at their coordinates; all
 * others are placed by following exits, the most trustworthy first, and never on one another.
 */
export function layOut(graph: RoomGraph, here: SeenRoom): Layout {
  const layout = growFrom(anchors(graph, here), graph, sheetOf(here));
  // After a teleport, or in a maze, the player's own room may have found no place.
  return layout.has(here) ? layout : growFrom([here], graph, sheetOf(here));
}

function growFrom(roots: readonly SeenRoom[], graph: RoomGraph, sheet: string): Layout {
  const places = new Map<SeenRoom, Position>();
  const taken = new Set<string>();
  const twoWay: [Position, Neighbour][] = [];
  const oneWay: typeof twoWay = [];
  const named: typeof twoWay = [];
  const abroad: typeof twoWay = [];

  const place = (room: SeenRoom, at: Position): boolean => {
    if (places.has(room) || taken.has(String(at))) return false;
    places.set(room, at);
    taken.add(String(at));
    return true;
  };
  const spread = (room: SeenRoom, at: Position): void => {
    for (const next of neighbours(graph, room).filter((each) => !places.has(each.room))) {
      const local = next.oneWay ? oneWay : twoWay;
      const isLocal = sheetOf(next.room) === sheet;
      if (next.step) (isLocal ? local : abroad).push([at, next]);
      else if (isLocal) named.push([at, next]);
    }
  };
  const take = (): [Position, Neighbour] | undefined =>
    twoWay.shift() ?? oneWay.shift() ?? named.shift() ?? abroad.shift();

  for (const room of roots) place(room, coordinatesOf(room) ?? [0, 0, 0]);
  for (const [room, at] of places) spread(room, at);
  for (let next = take(); next; next = take()) {
    const [from, { room, step }] = next;
    const stretch = sheetOf(room) === sheet ? MOST_STRETCH : 1;
    const steps = step ? [step] : BESIDE.map((side) => BEARINGS[side].step);
    for (let times = 1; times <= stretch; times++) {
      for (const each of steps)
        if (place(room, offset(from, each, times))) spread(room, offset(from, each, times));
    }
  }
  return places;
}

/** The same anchors for every room of a sheet, so that the map keeps its shape on a walk. */
function anchors(graph: RoomGraph, here: SeenRoom): SeenRoom[] {
  const sheet = [...graph.rooms.values()].filter((room) => sheetOf(room) === sheetOf(here));
  const fixed = sheet.filter(coordinatesOf);
  return fixed.length > 0 ? fixed : sheet.slice(0, 1);
}

function neighbours(graph: RoomGraph, room: SeenRoom): Neighbour[] {
  return [
    ...graph.linksFrom(room).map(({ to, exit }) => ({
      room: to,
      step: stepOf(exit, 1),
      oneWay: exit.oneWay === true,
    })),
    ...graph.linksTo(room).map(({ from, exit }) => ({
      room: from,
      step: stepOf(exit, -1),
      oneWay: exit.oneWay === true,
    })),
  ];
}

function stepOf({ direction }: ExitView, times: 1 | -1): Position | undefined {
  return isDirection(direction) ? offset([0, 0, 0], BEARINGS[direction].step, times) : undefined;
}
