import type { Thing } from "../../engine/core/thing.ts";
import type { Point } from "../space/coordinates.ts";
import { FrontierRoom, pointOf } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";

/** Its place on the frontier's grid, if it is a room of the frontier or of a settlement on it. */
export function cellOf(room: Thing): Point | undefined {
  const point = pointOf(room);
  if (room.has(FrontierRoom)) return point;
  const occupant = geographyOf(room.world)?.occupant(point);
  return occupant !== undefined && occupant === room.origin ? point : undefined;
}
