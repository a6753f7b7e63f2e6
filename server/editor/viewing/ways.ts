import { stateOf } from "../../../shared/editor/doors.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { Value } from "../../../shared/editor/values.ts";
import type { WayOut } from "../../../shared/editor/viewing.ts";
import { areaIn } from "../../engine/compiler/definitions.ts";
import { valueAt } from "../../engine/core/json.ts";
import { writtenExits } from "../../features/blueprint/as-written.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import {
  farSideOf,
  type RoomGraph,
  sharedDoor,
  waysOutOf,
} from "../../features/blueprint/exit-plans.ts";
import type { RoomSpec } from "../../features/blueprint/specs.ts";

/** Works out rooms' exits from what is written, since compiling a whole area would hold up the game. */
export class Ways implements RoomGraph {
  readonly #blueprint: Blueprint;
  readonly #rooms = new Map<string, RoomSpec>();

  constructor(blueprint: Blueprint) {
    this.#blueprint = blueprint;
  }

  outOf(id: string): WayOut[] {
    return [...waysOutOf(this, id, [])].map(([direction, near]) => {
      const { to } = near.spec;
      const far = farSideOf(this, id, direction, near.spec);
      // An implied way back has the spot of the exit that implies it.
      const sides = far && far.spot.definition !== near.spot.definition ? [near, far] : [near];
      const door = sharedDoor(near, far, []);
      if (!near.spec.door && far?.spec.door) sides.reverse();
      const isAbroad = areaIn(to) !== undefined && areaIn(to) !== areaIn(id);
      return {
        direction,
        to,
        toName: isAbroad ? this.room(to).name : undefined,
        isOneWay: far ? undefined : true,
        door: door && stateOf(door),
        spots: sides.map(({ spot }) => ({ key: spot.definition, path: spot.path })),
      };
    });
  }

  room(id: string): RoomSpec {
    const known = this.#rooms.get(id);
    if (known) return known;
    const written = areaIn(id) && this.#blueprint.compiler.known.get(`room:${id}`);
    const exits = writtenExits(id, written || undefined).map(([way, to]) => [
      way,
      { ...Object(valueAt(written, ["exits", way])), to },
    ]);
    const name = written ? titleOf(id, written as Value) : undefined;
    const room = { name, exits: Object.fromEntries(exits) } as RoomSpec;
    this.#rooms.set(id, room);
    return room;
  }

  roomsLeadingTo(id: string): readonly string[] {
    return this.#blueprint.roomsLeadingTo(id);
  }
}
