import { type DoorState, stateOf } from "../../../../shared/editor/doors.ts";
import { titleOf } from "../../../../shared/editor/titles.ts";
import type { Spot, Value } from "../../../../shared/editor/values.ts";
import type { Editor } from "../../state/editor.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import type { ExitRow } from "./rows.ts";

/** The room beyond an exit, and what that says of the passage. */
export interface FarSide {
  readonly key: string;
  readonly name: string;
  readonly spot?: Spot;
  readonly door?: Value;
  readonly state?: DoorState;
}

export function farSideOf(editor: Editor, { to, way }: ExitRow): FarSide {
  const key = `room:${to}`;
  const room = editor.shown(key);
  // Unsaved work may lead the exit elsewhere.
  const saved = way?.to === to ? way : undefined;
  const spot = saved?.spots.find((each) => each.key === key);
  const side = { key, name: room ? titleOf(key, room) : saved?.toName || to, spot };
  // Of a room in another area, only what is saved is known.
  if (!room) return { ...side, state: spot === saved?.spots[0] ? saved?.door : undefined };
  const door = spot && valueAt(room, [...spot.path, "door"]);
  return isMap(door) ? { ...side, door, state: stateOf(door) } : side;
}
