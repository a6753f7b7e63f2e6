import { plainNameOf } from "../../engine/core/names.ts";
import { canSee } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message, TextPiece } from "../../engine/words/phrase.ts";
import { destinationOf, type ExitBehavior } from "../space/exit.ts";
import { exitsSeenBy, exitView, placeBeyond, stateOf } from "../views/exit-views.ts";
import { roomSays } from "../views/view-sentences.ts";
import { mapSays } from "./drawing.ts";
import { isOpenWay, routeInWords, routesFrom, staysInArea, wayInWords } from "./routes.ts";

const FARTHEST_STEPS = 5;
/** A listener cannot skim, so the list of rooms off the straight ways is short. */
const MOST_NEARBY = 8;

/** What lies straight along each exit, and the way to the other rooms nearby. No room is named through a shut door. */
export function describeRooms(viewer: Thing, here: Thing): Message[] {
  const named = new Set([here]);
  const ways = exitsSeenBy(viewer, here).map((exit) => describeWay(viewer, exit, named));
  const nearby = [
    ...routesFrom(viewer, here, (exit, steps) => steps < FARTHEST_STEPS && isOpenWay(exit)),
  ]
    .filter(([room]) => !named.has(room))
    .slice(0, MOST_NEARBY)
    .map(([room, route]) => mapSays.place({ place: plainNameOf(room), way: routeInWords(route) }));
  return [
    mapSays.here({ room: plainNameOf(here) }),
    ...(ways.length > 0 ? ways : [roomSays.noExits()]),
    ...(nearby.length > 0 ? [mapSays.nearby(), ...nearby] : []),
  ];
}

/** "North: Wick Lane, then a gate (closed)." The rooms that it names are added to `named`. */
export function describeWay(viewer: Thing, first: ExitBehavior, named: Set<Thing>): Message {
  const { direction } = first.state;
  const sights: TextPiece[] = [];
  let exit: ExitBehavior | undefined = first;
  for (let steps = 0; exit && steps < FARTHEST_STEPS; steps += 1) {
    const { door } = exitView(viewer, exit);
    if (door?.closed) {
      sights.push(mapSays.door({ door: door.name, state: roomSays[stateOf(door)]() }));
      break;
    }
    sights.push(placeBeyond(viewer, exit));
    const beyond: Thing | undefined = isOpenWay(exit) ? destinationOf(exit) : undefined;
    if (!beyond || named.has(beyond) || !canSee(viewer, beyond)) break;
    named.add(beyond);
    const onward: ExitBehavior[] = staysInArea(exit) ? exitsSeenBy(viewer, beyond) : [];
    exit = onward.find(({ state }) => state.direction === direction);
  }
  return wayInWords(viewer, direction, sights);
}
