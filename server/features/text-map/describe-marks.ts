import { plainNameOf } from "../../engine/core/names.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { MapMark } from "../../engine/modules/view-types.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { cellOf } from "../frontier/cell-of.ts";
import { mapSays } from "./drawing.ts";
import { offsetInWords, routeInWords, routesFrom } from "./routes.ts";

/** Where each mark is: by its route within an area, as the crow flies over the frontier, or else by its area. */
export function describeMarks(viewer: Thing, here: Thing, marks: readonly MapMark[]): Message[] {
  const isAnyNear = marks.some(({ room }) => room !== here && room.area === here.area);
  const routes = isAnyNear ? routesFrom(viewer, here, () => true) : undefined;
  return marks.map(({ room, label }) => {
    if (room === here) return mapSays.markHere({ label });
    const names = { label, room: plainNameOf(room) };
    const [route, from, to] = [routes?.get(room), cellOf(here), cellOf(room)];
    if (route) return mapSays.mark({ ...names, way: routeInWords(route) });
    if (from && to) return mapSays.markOverland({ ...names, way: offsetInWords(from, to) });
    return mapSays.markAfar({ ...names, area: plainNameOf(room.area ?? room) });
  });
}
