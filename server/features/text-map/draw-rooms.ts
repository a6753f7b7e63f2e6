import { BEARINGS, type Direction, type StyledSpan } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { formatPoint, type Point, stepFrom } from "../space/coordinates.ts";
import { destinationOf, exitsOf, exitToward } from "../space/exit.ts";
import { Room } from "../space/room.ts";
import { BLANK, type Drawing, YOU } from "./drawing.ts";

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

/** The rooms within `reach` that can be walked to on this level, as boxes with lines for their exits. */
export function drawRooms(here: Thing, reach: Point): Drawing {
  const legend = new Map([["you", YOU]]);
  const rows = Array.from({ length: 4 * reach.y + 3 }, () =>
    Array<StyledSpan>(8 * reach.x + 5).fill(BLANK),
  );
  for (const [room, { x, y }] of layOut(here, reach)) {
    const put = (east: number, north: number, span: StyledSpan): void => {
      rows[2 * (reach.y - y) + 1 - north]?.splice(4 * (reach.x + x) + 2 + east, 1, span);
    };
    const [meaning, symbol] = room === here ? ["you", YOU] : stairsIn(room);
    if (symbol !== BLANK) legend.set(meaning, symbol);
    put(-1, 0, { text: "[" });
    put(0, 0, symbol);
    put(1, 0, { text: "]" });
    for (const { state } of exitsOf(room)) {
      const [line, [east, north]] = [LINES[state.direction], BEARINGS[state.direction].step];
      if (line) put(2 * east, north, { text: line, style: "muted" });
    }
  }
  return { rows, legend };
}

function stairsIn(room: Thing): [meaning: string, symbol: StyledSpan] {
  const [up, down] = [exitToward(room, "up"), exitToward(room, "down")];
  if (up && down) return ["ways up and down", { text: "X", style: "exit" }];
  if (up) return ["a way up", { text: "^", style: "exit" }];
  return down ? ["a way down", { text: "v", style: "exit" }] : ["", BLANK];
}

/** Places each room by its coordinates, or if it has none by the exit that leads to it. */
function layOut(here: Thing, reach: Point): Map<Thing, Point> {
  const places = new Map([[here, { x: 0, y: 0 }]]);
  const taken = new Set(["0,0"]);
  for (const [room, place] of places) {
    for (const exit of exitsOf(room)) {
      const { direction } = exit.state;
      const next = LINES[direction] && destinationOf(exit);
      if (!next || places.has(next) || next.area !== here.area) continue;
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
