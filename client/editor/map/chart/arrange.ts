import { BEARINGS, isDirection, type SeenRoom } from "hearthwild/protocol";
import { layOut } from "../../../src/atlas/layout.ts";
import { coordinatesOf, offset, type Position, RoomGraph } from "../../../src/atlas/room-graph.ts";
import { Ground } from "./ground.ts";

export interface Place {
  readonly at: Position;
  /** The same for all rooms that exits join. */
  readonly island: string;
  /** It stands where its definition says. */
  readonly isFixed: boolean;
}

export type Places = ReadonlyMap<string, Place>;

/**
 * Gives every room a place, with the game page's layout. Rooms stay where they were `before`,
 * except that an island which has been linked to a larger one moves over to it.
 */
export function arrange(rooms: readonly SeenRoom[], before: Places = new Map()): Places {
  const graph = graphOf(rooms);
  const islands = islandsOf(graph, rooms).sort((one, other) => other.length - one.length);
  const pinned = [...rooms.filter(coordinatesOf), ...islands.flatMap((each) => kept(each, before))];
  const ground = new Ground();
  const [first = islands[0]?.[0]] = pinned;
  if (first) {
    const ids = new Set(pinned.map(({ id }) => id));
    ground.put(layOut(graphOf([...pinned, ...rooms.filter(({ id }) => !ids.has(id))]), first));
  }
  const isLeft = ({ id }: SeenRoom): boolean => !ground.places.has(id);
  for (const island of islands) {
    for (let left = island.filter(isLeft); left.length > 0; left = left.filter(isLeft))
      for (const group of islandsOf(graph, left)) settle(group, graph, ground);
  }
  return new Map(
    islands.flatMap((island) =>
      island.map((room): [string, Place] => {
        const at = ground.places.get(room.id) ?? [0, 0, 0];
        return [room.id, { at, island: island[0]?.id ?? "", isFixed: !!coordinatesOf(room) }];
      }),
    ),
  );
}

function graphOf(rooms: readonly SeenRoom[]): RoomGraph {
  return new RoomGraph(new Map(rooms.map((room) => [room.id, room])));
}

/** The groups that some rooms fall into, by the exits among them. */
function islandsOf(graph: RoomGraph, rooms: readonly SeenRoom[]): SeenRoom[][] {
  const unmet = new Set(rooms);
  const islands: SeenRoom[][] = [];
  for (const root of unmet) {
    unmet.delete(root);
    const island = [root];
    for (const room of island)
      for (const { from, to } of [...graph.linksFrom(room), ...graph.linksTo(room)])
        island.push(...[from, to].filter((each) => unmet.delete(each)));
    islands.push(island);
  }
  return islands;
}

/** The rooms of an island that keep their places, with those for coordinates. */
function kept(island: readonly SeenRoom[], before: Places): SeenRoom[] {
  const weights = new Map<string, number>();
  for (const room of island) {
    const old = before.get(room.id)?.island;
    if (old) weights.set(old, (weights.get(old) ?? 0) + (coordinatesOf(room) ? Infinity : 1));
  }
  const [heaviest] = [...weights].sort((one, other) => other[1] - one[1])[0] ?? [];
  return island.flatMap((room) => {
    const place = before.get(room.id);
    if (!place || place.island !== heaviest || place.isFixed || coordinatesOf(room)) return [];
    const [x, y, z] = place.at;
    return { ...room, x, y, z };
  });
}

/** Lays a group out by itself, and puts that near a room that leads to it, or else beside all the rest. */
function settle(group: readonly SeenRoom[], graph: RoomGraph, ground: Ground): void {
  const entrance = group
    .flatMap((room) => graph.linksTo(room))
    .find(({ from }) => ground.places.has(from.id));
  const root = entrance?.to ?? group[0];
  if (!root) return;
  // Whatever coordinates these have are taken.
  const loose = [root, ...group.filter((room) => room !== root)].map((room) => ({
    ...room,
    x: undefined,
  }));
  const layout = layOut(graphOf(loose), loose[0] ?? root);
  const from = entrance && ground.places.get(entrance.from.id);
  const way = entrance?.exit.direction;
  if (from) ground.putNear(layout, isDirection(way) ? offset(from, BEARINGS[way].step) : from);
  else ground.putBeside(layout, 0);
}
