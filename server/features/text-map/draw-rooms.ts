import {
  BEARINGS,
  type Direction,
  isDirection,
  type StyledSpan,
  type Way,
} from "hearthwild/protocol";
import { canSee } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { MapMark } from "../../engine/modules/view-types.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { formatPoint, type Point, stepFrom } from "../space/coordinates.ts";
import { destinationOf } from "../space/exit.ts";
import { Room } from "../space/room.ts";
import { exitsSeenBy } from "../views/exit-views.ts";
import { BLANK, type Drawing, MARK_SYMBOLS, mapSays, YOU } from "./drawing.ts";

type Sign = [meaning: Message, symbol: StyledSpan];

const LINES: Partial<Record<Direction, string>> = {
  north: "|",
  south: "|",
  east: "-",
  west: "-",
  northeast: "/",
  southwest: "/",
  northwest: "\\",
  southeast: "\\",
};

/** The rooms within `reach` that a viewer can see and walk to on this level, as boxes with lines for their exits. */
export function drawRooms(
  viewer: Thing,
  here: Thing,
  reach: Point,
  marks: readonly Required<MapMark>[],
): Drawing {
  const legend = new Map<string, StyledSpan>();
  const rows = Array.from({ length: 4 * reach.y + 3 }, () =>
    Array<StyledSpan>(8 * reach.x + 5).fill(BLANK),
  );
  for (const [room, { x, y }] of layOut(viewer, here, reach)) {
    const put = (east: number, north: number, span: StyledSpan): void => {
      rows[2 * (reach.y - y) + 1 - north]?.splice(4 * (reach.x + x) + 2 + east, 1, span);
    };
    const ways = exitsSeenBy(viewer, room).map(({ state }) => state.direction);
    const mark = marks.findLast((each) => each.room === room);
    const sign: Sign = mark ? [mark.label, MARK_SYMBOLS[mark.icon]] : linelessAmong(ways);
    const [meaning, symbol] = room === here ? [mapSays.you(), YOU] : sign;
    if (symbol !== BLANK) legend.set(plainWords(viewer, meaning), symbol);
    put(-1, 0, { text: "[" });
    put(0, 0, symbol);
    put(1, 0, { text: "]" });
    for (const direction of ways.filter(isDirection)) {
      const [line, [east, north]] = [LINES[direction], BEARINGS[direction].step];
      if (line) put(2 * east, north, { text: line, style: "muted" });
    }
  }
  return { rows, legend };
}

/** The sign for the ways that no line can show. */
function linelessAmong(ways: readonly Way[]): Sign {
  const [up, down] = [ways.includes("up"), ways.includes("down")];
  if (up && down) return [mapSays.upAndDown(), { text: "X", style: "exit" }];
  if (up) return [mapSays.up(), { text: "^", style: "exit" }];
  if (down) return [mapSays.down(), { text: "v", style: "exit" }];
  return ways.every(isDirection) ? ["", BLANK] : [mapSays.named(), { text: "*", style: "exit" }];
}

/** Places each room by its coordinates, or if it has none by the exit that leads to it. */
function layOut(viewer: Thing, here: Thing, reach: Point): Map<Thing, Point> {
  const places = new Map([[here, { x: 0, y: 0 }]]);
  const taken = new Set(["0,0"]);
  for (const [room, place] of places) {
    for (const exit of exitsSeenBy(viewer, room)) {
      const { direction } = exit.state;
      if (!isDirection(direction)) continue;
      const next = LINES[direction] && destinationOf(exit);
      if (!next || places.has(next) || next.area !== here.area || !canSee(viewer, next)) continue;
      const { x, y } = offsetBetween(here, next) ?? stepFrom(place, direction);
      if (Math.abs(x) > reach.x || Math.abs(y) > reach.y || taken.has(formatPoint({ x, y })))
        continue;
      taken.add(formatPoint({ x, y }));
      places.set(next, { x, y });
    }
  }
  return places;
}

function offsetBetween(from: Thing, to: Thing): Point | undefined {
  const [a, b] = [from.find(Room)?.state, to.find(Room)?.state];
  if (a?.x === undefined || a.y === undefined || b?.x === undefined || b.y === undefined)
    return undefined;
  return { x: b.x - a.x, y: b.y - a.y };
}
