import type { Way } from "hearthwild/protocol";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { addressOf, FrontierRoom, roomAt } from "../../../features/frontier/frontier-room.ts";
import { parsePoint } from "../../../features/space/coordinates.ts";
import { destinationOf, exitToward, wayBack } from "../../../features/space/exit.ts";
import { isMadeInPlay } from "../../../features/travel/change-exits.ts";
import { frontierExitEdit } from "../editing/frontier-exit-edits.ts";
import { refuseInstance } from "../editing/ownership.ts";
import type { Edits } from "../editing/values.ts";
import { passageFrom, requireExit, withSides } from "./passage.ts";
import { type NewWay, specOf } from "./typed-ways.ts";

// A built room declares its exits in its definition, and a frontier room keeps its own. A gate has one of each.

export function linked(room: Thing, way: NewWay, beyond: Thing): Edits {
  refuseInstance(beyond);
  const [here, there, { direction, back }] = [addressOf(room), addressOf(beyond), way];
  const rival = back === undefined ? undefined : exitToward(beyond, back)?.state.to;
  // A gate takes the place of the land's own exit.
  const givesWay = beyond.has(FrontierRoom) && !room.has(FrontierRoom) && parsePoint(rival ?? "");
  if (rival !== undefined && rival !== here && !givesWay)
    refuse(`${beyond.name} has an exit ${back} already. Choose another way, or add one-way.`);
  if (room === beyond && room.has(FrontierRoom)) refuse("Wild land cannot lead to itself.");

  const edits: Edits = new Map();
  if (!room.has(FrontierRoom)) {
    withSides(room.world, [{ room: here, direction, spec: specOf(way, there) }], edits);
  } else if (back !== undefined && rival === undefined) {
    const spec = specOf({ direction: back, back: direction }, here);
    withSides(room.world, [{ room: there, direction: back, spec }], edits);
  }
  if (room.has(FrontierRoom)) edits.set(...frontierExitEdit(room, direction, there));
  if (beyond.has(FrontierRoom) && back !== undefined)
    edits.set(...frontierExitEdit(beyond, back, here));
  return edits;
}

/** Removes an exit with its way back. */
export function unlinked(room: Thing, direction: Way): Edits {
  refuseInstance(room);
  const { world } = room;
  const exit = requireExit(room, direction);
  if (isMadeInPlay(exit)) refuse(`Play has made that exit. To remove it, @unlink ${direction}.`);
  const point = parsePoint(exit.state.to);
  const beyond = point ? roomAt(world, point) : destinationOf(exit);
  const back = wayBack(exit);

  const edits: Edits = new Map();
  if ([exit, back].some((way) => blueprintOf(world).plan(way?.thing.origin ?? ""))) {
    const { near, far } = passageFrom(room, direction);
    const sides = (far.spec ? [near, far] : [near]).map((side) => ({ ...side, spec: undefined }));
    withSides(world, sides, edits);
  }
  if (room.has(FrontierRoom)) edits.set(...frontierExitEdit(room, direction, undefined));
  if (back && beyond?.has(FrontierRoom))
    edits.set(...frontierExitEdit(beyond, back.state.direction, undefined));
  return edits;
}
