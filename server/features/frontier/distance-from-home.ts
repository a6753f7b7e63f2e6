import type { Thing } from "../../engine/core/thing.ts";
import { distanceBetween } from "../space/coordinates.ts";
import { isGenerated, pointOf } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";

/**
 * How many whole steps a frontier room is from home in a straight line, as `beyond` and `within` count them. Undefined for any other room.
 *
 * @example
 * ```ts
 * if ((distanceFromHome(room) ?? 0) < 40) refuse("Silver is found only in the far hills.");
 * ```
 */
export function distanceFromHome(room: Thing): number | undefined {
  const geography = isGenerated(room) ? geographyOf(room.world) : undefined;
  return geography && Math.floor(distanceBetween(pointOf(room), geography.home));
}
