import equal from "fast-deep-equal";
import { parseWay, type Way } from "hearthwild/protocol";
import type { Problem, Spot } from "../../engine/compiler/definitions.ts";
import { backOf, oppositeOf } from "../space/exit.ts";
import { type DoorSpec, type ExitSpec, exitSpecOf, type RoomSpec } from "./specs.ts";

export interface RoomGraph {
  room(id: string): RoomSpec | undefined;
  /** The rooms that declare an exit into this one. */
  roomsLeadingTo(id: string): readonly string[];
}

export interface Opening {
  /** Its `back` is spelt as it is stored, and is filled in if only the other side gives it. */
  readonly spec: ExitSpec;
  /** Where it is written: for an implied way back, that is the exit which implies it. */
  readonly spot: Spot;
}

/** A room's exits: those that it declares, and the ways back that other rooms' exits imply. */
export function waysOutOf(graph: RoomGraph, id: string, problems: Problem[]): Map<Way, Opening> {
  const own = declaredIn(graph, id);
  const ways = new Map(own.ways);
  problems.push(...own.problems);
  for (const source of graph.roomsLeadingTo(id).toSorted()) {
    for (const [direction, { spec, spot }] of declaredIn(graph, source).ways) {
      if (spec.to !== id || spec.oneWay) continue;
      const back = spec.back ?? claimOn(own, source, direction) ?? oppositeOf(direction);
      if (back === undefined) continue;
      const rival = ways.get(back);
      if (!rival) ways.set(back, { spec: withBack({ to: source }, back, direction), spot });
      else if (rival.spec.to !== source || isPairedElsewhere(graph, id, back, rival, direction)) {
        const text = `Two exits claim ${back} from "${id}": the way back from this one, and another to "${rival.spec.to}".`;
        const cure = spec.back ? "Change this one's `back`." : CHANGE_A_DIRECTION;
        const cause = { code: "way-back-taken", text };
        problems.push({ ...spot, message: `${text} ${cure}`, cause, other: rival.spot });
      } else ways.set(back, { ...rival, spec: withBack(rival.spec, back, direction) });
    }
  }
  return ways;
}

const CHANGE_A_DIRECTION = "Change a direction, or give this one `oneWay: true`.";

/** The exit among some that names, as its `back`, a way out of the room that it leads to. */
function claimOn({ ways }: Declared, room: string, way: Way): Way | undefined {
  for (const [each, { spec }] of ways) if (spec.to === room && spec.back === way) return each;
  return undefined;
}

/** Does an exit have some way back other than `back`? */
function isPairedElsewhere(
  graph: RoomGraph,
  id: string,
  way: Way,
  { spec }: Opening,
  back: Way,
): boolean {
  if (spec.back !== undefined) return spec.back !== back;
  const opposite = oppositeOf(way);
  if (opposite === undefined || opposite === back) return false;
  const facing = declaredIn(graph, spec.to).ways.get(opposite)?.spec;
  return facing?.to === id && !facing.oneWay && facing.back === undefined;
}

function withBack(spec: ExitSpec, way: Way, back: Way): ExitSpec {
  return back === oppositeOf(way) ? spec : { ...spec, back };
}

/** The other end of an exit's passage. Two one-way exits that face each other are no passage. */
export function farSideOf(
  graph: RoomGraph,
  id: string,
  direction: Way,
  { to, oneWay, back }: ExitSpec,
): (Opening & { readonly direction: Way }) | undefined {
  const way = backOf({ direction, back });
  const far = way === undefined ? undefined : waysOutOf(graph, to, []).get(way);
  if (way === undefined || far?.spec.to !== id || (oneWay && far.spec.oneWay)) return undefined;
  const isMutual = backOf({ direction: way, back: far.spec.back }) === direction;
  return isMutual ? { ...far, direction: way } : undefined;
}

/** One door from what either side says of it. */
export function sharedDoor(
  near: Opening,
  far: Opening | undefined,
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
  readonly ways: ReadonlyMap<Way, Opening>;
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

function declaredWays(id: string, room: RoomSpec, problems: Problem[]): Map<Way, Opening> {
  const ways = new Map<Way, Opening>();
  for (const [written, exit] of Object.entries(room.exits ?? {})) {
    const direction = parseWay(written);
    const spot = { definition: `room:${id}`, path: ["exits", written], atKey: true };
    const rival = ways.get(direction);
    if (rival) {
      const message = `Two exits claim ${direction}. Remove one.`;
      problems.push({ ...spot, message, other: rival.spot });
      continue;
    }
    const spec = exitSpecOf(exit);
    if (spec.back !== undefined && spec.oneWay)
      problems.push({ ...spot, message: "A one-way exit has no `back`. Remove one of the two." });
    const back = spec.back === undefined ? undefined : parseWay(spec.back);
    ways.set(direction, { spec: back === undefined ? spec : { ...spec, back }, spot });
  }
  return ways;
}
