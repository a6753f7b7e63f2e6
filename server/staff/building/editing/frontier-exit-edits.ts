import type { Way } from "hearthwild/protocol";
import type { JsonObject } from "../../../engine/core/json.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { withValueAt } from "../../../engine/schema/paths.ts";
import { removeFrontierExit, setFrontierExit } from "../../../features/frontier/frontier-exits.ts";
import { keepRoom } from "../../../features/frontier/provisional.ts";
import { exitsOf, exitToward } from "../../../features/space/exit.ts";

/** By direction, where a frontier room's exits lead. No definition holds these. */
export function frontierExitsOf(room: Thing): JsonObject {
  return Object.fromEntries(exitsOf(room).map(({ state }) => [state.direction, state.to]));
}

export function setFrontierExits(room: Thing, before: JsonObject, after: JsonObject): void {
  keepRoom(room);
  for (const direction of Object.keys({ ...before, ...after })) {
    const to = after[direction];
    if (to === before[direction]) continue;
    if (typeof to === "string") setFrontierExit(room, direction, to);
    else if (exitToward(room, direction)) removeFrontierExit(room, direction);
  }
}

/** The edit that leads one exit of a frontier room to an address, or with `undefined` removes it. */
export function frontierExitEdit(
  room: Thing,
  direction: Way,
  to: string | undefined,
): [key: string, value: JsonObject] {
  return [`ways:${room.id}`, withValueAt(frontierExitsOf(room), [direction], to)];
}
