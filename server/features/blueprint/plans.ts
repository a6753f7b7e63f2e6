import { BEARINGS, type Direction } from "hearthwild/protocol";
import { type Problem, parseKey, type Spot } from "../../engine/compiler/definitions.ts";
import type { Template } from "../../engine/core/template.ts";
import type { Library } from "../../engine/kinds/library.ts";
import {
  optionsOf,
  type Placement,
  type PlacementSpec,
  placementOf,
  type ThingOptions,
} from "../../engine/kinds/specs.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { type RoomGraph, sharedDoor, type Way, waysOutOf } from "./exit-plans.ts";
import type { Headcount } from "./headcount.ts";
import { areaOrigin, doorOrigin, exitOrigin, placementOrigin } from "./origin.ts";
import { type RoomSize, roomOverflow } from "./overflow.ts";
import type { AreaSpec } from "./specs.ts";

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
}

export function planArea(
  library: Library,
  id: string,
  { start: _start, draft, reset, ...options }: AreaSpec,
): Plan {
  const behaviors = {
    area: {},
    ...(draft && { draft: {} }),
    ...(reset && { areaReset: reset }),
    ...options.behaviors,
  };
  return {
    origin: areaOrigin(id),
    template: library.resolve("area", { name: id, ...options, behaviors }).template,
  };
}

/** The plans for a room and all that it is authored with, each after the one that it goes in. */
export class RoomPlanner {
  readonly plans: Plan[] = [];
  readonly #headcount: Headcount;
  readonly #graph: RoomGraph;
  readonly #id: string;
  readonly #problems: Problem[];
  #things = 0;
  #heaviest: { readonly spot: Spot; readonly things: number };

  constructor(headcount: Headcount, graph: RoomGraph, id: string, problems: Problem[]) {
    this.#headcount = headcount;
    this.#graph = graph;
    this.#id = id;
    this.#problems = problems;

    const {
      is = "room",
      at: [x, y, z] = [],
      exits: _exits,
      contents,
      ...options
    } = graph.room(id) ?? {};
    const spot = { definition: `room:${id}`, path: [], atKey: true };
    this.#heaviest = { spot, things: 0 };
    const { area = "", name } = parseKey(spot.definition);
    const behaviors = {
      room: { x, y, z: x === undefined ? undefined : (z ?? 0) },
      ...options.behaviors,
    };
    const template = this.#template(
      is,
      { ...(is === "room" && { name }), ...options, behaviors },
      spot,
    );
    this.plans.push({ origin: id, parent: areaOrigin(area), template });

    for (const [direction, way] of waysOutOf(graph, id, problems)) this.#planExit(direction, way);
    this.#planContents(contents, id, [], 1);
    problems.push(...roomOverflow(this.size));
  }

  get size(): RoomSize {
    return { things: this.#things, heaviest: this.#heaviest.spot };
  }

  #planExit(direction: Direction, way: Way): void {
    const { to, oneWay, door: _door, ...options } = way.spec;
    const origin = exitOrigin(this.#id, direction);
    const behaviors = { exit: { direction, to }, ...options.behaviors };
    this.plans.push({
      origin,
      parent: this.#id,
      template: this.#template("exit", { name: direction, ...options, behaviors }, way.spot),
    });

    const back = BEARINGS[direction].opposite;
    const opposite = waysOutOf(this.#graph, to, []).get(back);
    const far =
      opposite?.spec.to === this.#id && !(oneWay && opposite.spec.oneWay) ? opposite : undefined;
    // A gate's far side is on the frontier, and has no plan.
    const otherSide = far && this.#graph.room(to) && exitOrigin(to, back);
    // Whichever side declares the door, the same side owns it, so moving the declaration changes nothing.
    if (otherSide !== undefined && otherSide < origin) return;
    const door = sharedDoor(way, far, this.#problems);
    if (!door) return;
    const { closed, locked, key, ...looks } = door;
    const template = this.#template(
      "door",
      { ...looks, behaviors: { lockable: { closed, locked, key }, ...looks.behaviors } },
      way.spot,
    );
    this.plans.push({ origin: doorOrigin(origin), parent: origin, otherSide, template });
  }

  #planContents(
    contents: readonly PlacementSpec[] | undefined,
    parent: string,
    path: Path,
    holders: number,
  ): void {
    contents?.forEach((spec, index) => {
      const { contents: inside, ...placement } = placementOf(spec);
      const spot = { definition: `room:${this.#id}`, path: [...path, "contents", index] };
      const origin = placementOrigin(this.#id, placement.id ?? spot.path.join("."));
      const copies = holders * (placement.count ?? 1);
      const template = this.#template(placement.kind, optionsOf(placement), spot, copies);
      this.plans.push({ origin, parent, placement, template });
      this.#planContents(inside, origin, spot.path, copies);
    });
  }

  /** With no `copies` it is part of the structure, of which only what it holds and spawns is counted. */
  #template(kind: string, options: ThingOptions, spot: Spot, copies?: number): Template {
    const resolved = this.#headcount.library.resolve(kind, options);
    for (const message of this.#headcount.faultsOf(resolved))
      this.#problems.push({ ...spot, message });
    const each = this.#headcount.of(resolved);
    const things = copies === undefined ? each - 1 : copies * each;
    this.#things += things;
    if (things > this.#heaviest.things) this.#heaviest = { spot, things };
    return resolved.template;
  }
}
