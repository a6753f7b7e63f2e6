import equal from "fast-deep-equal";
import { BEARINGS, type Direction, parseDirection } from "hearthwild/protocol";
import type { Problem, Spot } from "../../engine/compiler/definitions.ts";
import { type DoorSpec, type ExitSpec, exitSpecOf, type RoomSpec } from "./specs.ts";

export interface RoomGraph {
  room(id: string): RoomSpec | undefined;
  /** The rooms that declare an exit into this one. */
  roomsLeadingTo(id: string): readonly string[];
}

export interface Way {
  readonly spec: ExitSpec;
  /** Where it is written: for an implied way back, that is the exit which implies it. */
  readonly spot: Spot;
}

/** A room's exits: those that it declares, and the ways back that other rooms' exits imply. */
export function waysOutOf(graph: RoomGraph, id: string, problems: Problem[]): Map<Direction, Way> {
  const own = declaredIn(graph, id);
  const ways = new Map(own.ways);
  problems.push(...own.problems);
  for (const source of graph.roomsLeadingTo(id).toSorted()) {
    for (const [direction, { spec, spot }] of declaredIn(graph, source).ways) {
      if (spec.to !== id || spec.oneWay) continue;
      const back = BEARINGS[direction].opposite;
      const rival = ways.get(back);
      if (!rival) ways.set(back, { spec: { to: source }, spot });
      else if (rival.spec.to !== source) {
        const text = `Two exits claim ${back} from "${id}": the way back from this one, and another to "${rival.spec.to}".`;
        const message = `${text} Change a direction, or give this one \`oneWay: true\`.`;
        const cause = { code: "way-back-taken", text };
        problems.push({ ...spot, message, cause, other: rival.spot });
      }
    }
  }
  return ways;
}

/** The other end of an exit's passage. Two one-way exits that face each other are no passage. */
export function farSideOf(
  graph: RoomGraph,
  id: string,
  direction: Direction,
  { to, oneWay }: ExitSpec,
): Way | undefined {
  const back = waysOutOf(graph, to, []).get(BEARINGS[direction].opposite);
  return back?.spec.to === id && !(oneWay && back.spec.oneWay) ? back : undefined;
}

/** One door from what either side says of it. */
export function sharedDoor(
  near: Way,
  far: Way | undefined,
  problems: Problem[],
): DoorSpec | undefined {
  const [one, other] = [near.spec.door, far?.spec.door];
  if (!one || !other) return one ?? other;
  const clash = Object.entries(one).find(
    ([field, value]) => field in other && !equal(value, other[field as keyof DoorSpec]),
  );
  if (clash) {
    const message = `The two sides of this door disagree about "${clash[0]}". Describe the door on one side only.`;
    const path = [...near.spot.path, "door", clash[0]];
    problems.push({ definition: near.spot.definition, path, message, other: far?.spot });
  }
  return { ...other, ...one };
}

/** Does a room declare a door on any exit? Most do not, which spares working out their far sides. */
export function declaresDoor(graph: RoomGraph, id: string): boolean {
  return declaredIn(graph, id).hasDoor;
}

interface Declared {
  readonly ways: ReadonlyMap<Direction, Way>;
  readonly problems: readonly Problem[];
  readonly hasDoor: boolean;
}

/** Each room's are asked for by all its neighbours too. */
const declared = new WeakMap<RoomSpec, Declared>();

function declaredIn(graph: RoomGraph, id: string): Declared {
  const room = graph.room(id) ?? {};
  let found = declared.get(room);
  if (!found) {
    const problems: Problem[] = [];
    const ways = declaredWays(id, room, problems);
    found = { ways, problems, hasDoor: [...ways.values()].some(({ spec }) => spec.door) };
    declared.set(room, found);
  }
  return found;
}

function declaredWays(id: string, room: RoomSpec, problems: Problem[]): Map<Direction, Way> {
  const ways = new Map<Direction, Way>();
  for (const [written, exit] of Object.entries(room.exits ?? {})) {
    const direction = parseDirection(written);
    const spot = { definition: `room:${id}`, path: ["exits", written], atKey: true };
    const rival = direction && ways.get(direction);
    if (rival) {
      const message = `Two exits claim ${direction}. Remove one.`;
      problems.push({ ...spot, message, other: rival.spot });
    } else if (direction) ways.set(direction, { spec: exitSpecOf(exit), spot });
  }
  return ways;
}
