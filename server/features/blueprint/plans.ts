import type { Way } from "hearthwild/protocol";
import {
  areaIn,
  nameIn,
  type Problem,
  type Spot,
  spotOfKey,
} from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Template } from "../../engine/core/template.ts";
import type { Library } from "../../engine/kinds/library.ts";
import {
  optionsOf,
  type Placement,
  placementOf,
  type ThingOptions,
} from "../../engine/kinds/specs.ts";
import type { Path } from "../../engine/schema/conform.ts";
import {
  declaresDoor,
  farSideOf,
  type Opening,
  type RoomGraph,
  sharedDoor,
  waysOutOf,
} from "./exit-plans.ts";
import type { Headcount } from "./headcount.ts";
import { areaOrigin, doorOrigin, exitOrigin, parseOrigin, placementOrigin } from "./origin.ts";
import { type RoomSize, roomOverflow } from "./overflow.ts";
import { plainExit } from "./plain-exit.ts";
import type { AreaSpec, DoorSpec, RoomSpec } from "./specs.ts";

/** One Thing of the authored world, ready to be made. */
export interface Plan {
  readonly origin: string;
  readonly template: Template;
  /** The origin of what it goes in. An area has none. */
  readonly parent?: string;
  /** The origin of a door's other side. */
  readonly otherSide?: string;
  /** Absent for the structure: areas, rooms, exits and doors, which players cannot move or destroy. */
  readonly placement?: Placement;
  /** For the structure, what its template was resolved with. An exit that has nothing of its own has none. */
  readonly options?: ThingOptions;
}

export interface RoomPlans {
  readonly plans: readonly Plan[];
  /** Where its exits lead. */
  readonly targets: readonly string[];
  readonly size: RoomSize;
}

export function planArea(
  library: Library,
  id: string,
  { start: _start, was: _was, otherWaysIn: _otherWaysIn, draft, reset, ...looks }: AreaSpec,
): Plan {
  const behaviors = {
    area: {},
    ...(draft && { draft: {} }),
    ...(reset && { areaReset: reset }),
    ...looks.behaviors,
  };
  const options = { name: id, ...looks, behaviors };
  return { origin: areaOrigin(id), template: library.resolve("area", options).template, options };
}

/** The plans for a room and all that it is authored with, each after the one that it goes in. */
export function planRoom(
  headcount: Headcount,
  graph: RoomGraph,
  id: string,
  problems: Problem[],
): RoomPlans {
  const room = spotOfKey(`room:${id}`);
  const plans: Plan[] = [];
  const targets: string[] = [];
  const size = { things: 0, heaviest: room };
  let greatestShare = 0;

  /** With no `copies` it is part of the structure, of which only what it holds and spawns is counted. */
  function templateOf(kind: string, options: ThingOptions, spot: Spot, copies?: number): Template {
    const resolved = headcount.library.resolve(kind, options);
    for (const message of headcount.faultsOf(resolved)) problems.push({ ...spot, message });
    const each = headcount.of(resolved);
    const share = copies === undefined ? each - 1 : copies * each;
    size.things += share;
    if (share > greatestShare) [greatestShare, size.heaviest] = [share, spot];
    return resolved.template;
  }

  function structure(
    kind: string,
    options: ThingOptions,
    spot: Spot,
    origin: string,
    parent: string,
  ): Plan {
    return { origin, parent, options, template: templateOf(kind, options, spot) };
  }

  function planExit(direction: Way, way: Opening): void {
    const { to, back, oneWay: _oneWay, door: _door, ...looks } = way.spec;
    const origin = exitOrigin(id, direction);
    const behaviors = { exit: { direction, to, ...(back && { back }) }, ...looks.behaviors };
    const isPlain = !back && Object.keys(looks).length === 0;
    const plain = isPlain && plainExit(headcount.library, direction, to);
    plans.push(
      plain
        ? { origin, parent: id, template: plain }
        : structure("exit", { name: direction, ...looks, behaviors }, way.spot, origin, id),
    );
    targets.push(to);
    if (!way.spec.door && !declaresDoor(graph, to)) return;

    const far = farSideOf(graph, id, direction, way.spec);
    // A gate's far side is on the frontier, and has no plan.
    const otherSide = far && graph.room(to) && exitOrigin(to, far.direction);
    // Whichever side declares the door, the same side owns it, so moving the declaration changes nothing.
    if (otherSide !== undefined && otherSide < origin) return;
    const door = sharedDoor(way, far, problems);
    if (!door) return;
    plans.push({
      ...structure("door", doorOptions(door), way.spot, doorOrigin(origin), origin),
      otherSide,
    });
  }

  function planContents({ contents }: RoomSpec, parent: string, path: Path, holders: number): void {
    contents?.forEach((spec, index) => {
      const { contents: inside, ...placement } = placementOf(spec);
      const spot = { definition: room.definition, path: [...path, "contents", index] };
      const serial = placement.serial ?? [id, ...spot.path].join(".");
      const origin = placementOrigin(id, serial, parseOrigin(parent)?.serial);
      const copies = holders * (placement.count ?? 1);
      const template = templateOf(placement.kind, optionsOf(placement), spot, copies);
      plans.push({ origin, parent, placement, template });
      planContents({ contents: inside }, origin, spot.path, copies);
    });
  }

  const spec = graph.room(id) ?? {};
  const area = areaOrigin(areaIn(id) ?? "");
  plans.push(structure(spec.is ?? "room", roomOptions(id, spec), room, id, area));
  for (const [direction, way] of waysOutOf(graph, id, problems)) planExit(direction, way);
  planContents(spec, id, [], 1);
  problems.push(...roomOverflow(size));
  return { plans, targets, size };
}

/** Those that go in an area, with all the structure first, so that whatever is placed finds its surroundings whole. */
export function inOrderOfMaking(plans: readonly Plan[]): Plan[] {
  const bySort = groupBy(plans, ({ origin }) => parseOrigin(origin)?.sort);
  return (["room", "exit", "door", "placement"] as const).flatMap((sort) => bySort.get(sort) ?? []);
}

function roomOptions(id: string, spec: RoomSpec): ThingOptions {
  const { is = "room", at: [x, y, z] = [], ...rest } = spec;
  const { was: _was, exits: _exits, contents: _contents, ...options } = rest;
  const room = { x, y, z: x === undefined ? undefined : (z ?? 0) };
  const behaviors = { room, ...options.behaviors };
  return { ...(is === "room" && { name: nameIn(id) }), ...options, behaviors };
}

function doorOptions({ closed, locked, key, ...looks }: DoorSpec): ThingOptions {
  return { ...looks, behaviors: { lockable: { closed, locked, key }, ...looks.behaviors } };
}
