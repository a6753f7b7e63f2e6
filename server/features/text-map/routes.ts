import { isDirection, type Way } from "hearthwild/protocol";
import { canSee } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { capitalized } from "../../engine/words/english.ts";
import type { Message, TextPiece } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { FrontierRoom } from "../frontier/frontier-room.ts";
import { isShut } from "../items/lockable.ts";
import { type Point, parsePoint } from "../space/coordinates.ts";
import { directionName } from "../space/directions.ts";
import { destinationOf, doorOf, type ExitBehavior, leavesArea } from "../space/exit.ts";
import { exitsSeenBy } from "../views/exit-views.ts";
import { mapSays } from "./drawing.ts";

/** How many rooms a search looks at, so that `map` costs the same in an area of any size. */
const MOST_SEARCHED = 150;

/** The shortest way to each room nearby that `mayPass` allows, the nearest first. It stays in one area. */
export function routesFrom(
  viewer: Thing,
  here: Thing,
  mayPass: (exit: ExitBehavior, stepsSoFar: number) => boolean,
): Map<Thing, readonly Way[]> {
  const routes = new Map<Thing, readonly Way[]>([[here, []]]);
  if (here.has(FrontierRoom)) return routes;
  for (const [room, route] of routes) {
    if (routes.size >= MOST_SEARCHED) break;
    for (const exit of exitsSeenBy(viewer, room)) {
      const next = staysInArea(exit) && mayPass(exit, route.length) && destinationOf(exit);
      if (next && !routes.has(next) && canSee(viewer, next))
        routes.set(next, [...route, exit.state.direction]);
    }
  }
  return routes;
}

/** This loads nothing. */
export function staysInArea(exit: ExitBehavior): boolean {
  return !leavesArea(exit) && !parsePoint(exit.state.to);
}

export function isOpenWay({ thing: exit }: ExitBehavior): boolean {
  const door = doorOf(exit);
  return !isShut(exit) && !(door && isShut(door));
}

/** "2 north, 1 east" */
export function routeInWords(route: readonly Way[]): TextPiece {
  const legs: Leg[] = [];
  for (const direction of route) {
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps += 1;
    else legs.push({ direction, steps: 1 });
  }
  return series(legs.map(legInWords), "comma");
}

/** "2 north and 1 east", as the crow flies. */
export function offsetInWords(from: Point, to: Point): TextPiece {
  const legs: Leg[] = [
    { direction: to.y > from.y ? "north" : "south", steps: Math.abs(to.y - from.y) },
    { direction: to.x > from.x ? "east" : "west", steps: Math.abs(to.x - from.x) },
  ];
  return series(legs.filter(({ steps }) => steps > 0).map(legInWords));
}

/** "North: a, then b, then c." */
export function wayInWords(viewer: Thing, way: Way, sights: readonly TextPiece[]): Message {
  const direction = capitalized(plainWords(viewer, directionName(way)));
  return mapSays.way({ direction, sights: inSequence(sights) });
}

function inSequence([first = "", ...rest]: readonly TextPiece[]): TextPiece {
  return rest.length === 0 ? first : mapSays.andThen({ first, rest: inSequence(rest) });
}

interface Leg {
  readonly direction: Way;
  steps: number;
}

function legInWords({ direction, steps }: Leg): TextPiece {
  if (steps === 1 && !isDirection(direction)) return directionName(direction);
  return mapSays.leg({ steps, direction: directionName(direction) });
}
