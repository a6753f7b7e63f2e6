import { parseWay, type Way } from "hearthwild/protocol";
import type { Json } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import { type DoorSpec, type ExitSpec, exitSpecOf } from "../../../features/blueprint/specs.ts";
import { addressOf } from "../../../features/frontier/frontier-room.ts";
import { backOf, type ExitBehavior, exitToward, wayBack } from "../../../features/space/exit.ts";
import { refuseInstance } from "../editing/ownership.ts";
import type { Edits } from "../editing/values.ts";

/** One end of a passage. */
export interface Side {
  readonly room: string;
  readonly direction: Way;
  /** What its room declares, with references in full. An implied way back has none. */
  readonly spec: ExitSpec | undefined;
}

/** An exit with its way back. Either end may declare the passage, and either may declare its door. */
export interface Passage {
  readonly near: Side;
  readonly far: Side;
  readonly door: DoorSpec | undefined;
}

export function passageFrom(room: Thing, direction: Way): Passage {
  refuseInstance(room);
  const blueprint = blueprintOf(room.world);
  const exit = requireExit(room, direction);
  if (!blueprint.room(room.origin ?? "") && !blueprint.room(exit.state.to))
    refuse("A door needs a built room on at least one side of it.");

  const declared = (id: string, toward: Way): ExitSpec | undefined => {
    const { exits = {} } = blueprint.room(id) ?? {};
    const written = Object.hasOwn(exits, toward) ? exits[toward] : undefined;
    return written === undefined ? undefined : exitSpecOf(written);
  };
  const [here, there] = [addressOf(room), exit.state.to];
  const back = wayBack(exit)?.state.direction ?? backOf(exit.state) ?? "";
  const [near, opposite] = [declared(here, direction), declared(there, back)];
  const isPaired = parseWay(opposite?.back ?? direction) === direction;
  const far =
    opposite?.to === here && isPaired && !(near?.oneWay && opposite.oneWay) ? opposite : undefined;
  if (!near && !far) refuse("Only the wild side has that exit, so it cannot have a door.");
  return {
    near: { room: here, direction, spec: near },
    far: { room: there, direction: back, spec: far },
    door: (near?.door ?? far?.door) && { ...far?.door, ...near?.door },
  };
}

/** Adds to `edits` what each side now declares. */
export function withSides(world: World, sides: readonly Side[], edits: Edits = new Map()): Edits {
  for (const { room, direction, spec } of sides) {
    const key = `room:${room}`;
    const value = edits.get(key) ?? authoredValue(world, key);
    if (value) edits.set(key, withValueAt(value, ["exits", direction], spec as Json | undefined));
  }
  return edits;
}

/** The sides that declare a passage, with its door on just one of them. */
export function withDoor({ near, far }: Passage, door: DoorSpec | undefined): Side[] {
  const holder = [near, far].find(({ spec }) => spec?.door) ?? (near.spec ? near : far);
  return [near, far].flatMap((side) => {
    if (!side.spec || (side !== holder && !side.spec.door)) return [];
    const { door: _old, ...spec } = side.spec;
    return { ...side, spec: side === holder && door ? { ...spec, door } : spec };
  });
}

export function requireExit(room: Thing, direction: Way): ExitBehavior {
  return exitToward(room, direction) ?? refuse(`There is no exit ${direction} from here.`);
}
