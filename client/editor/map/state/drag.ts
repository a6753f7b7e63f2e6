import { BEARINGS, DIRECTIONS, type Direction } from "hearthwild/protocol";
import { offset } from "../../../src/atlas/room-graph.ts";
import { parseKey } from "../../values/keys.ts";
import type { Chart } from "../chart/chart.ts";
import { bearing, cellAt, isCompass, type Point, stepsTowards } from "../chart/geometry.ts";
import type { Room } from "../chart/rooms.ts";
import { hasWay, type Plan } from "./plan.ts";

/** What letting go at a point would do, of a drag from a room or from one of its handles. */
export function planOfDrag(
  chart: Chart,
  from: Room,
  handle: Direction | undefined,
  point: Point,
): Plan | undefined {
  const to = chart.roomAt(cellAt(point, from.at[2]));
  if (to === from) return undefined;
  if (to) return linkTo(from, to, handle ?? bearing(from.centre, to.centre));
  const aimed = bearing(from.centre, point);
  const direction = (handle && !isCompass(handle)) || hasWay(from, aimed) ? handle : aimed;
  if (!direction) return undefined;
  const reach = stepsTowards(from.centre, direction, point);
  return { act: "dig", from: from.key, direction, reach };
}

/** A handle digs, unless a room stands just there. */
export function planOfHandle(chart: Chart, from: Room, direction: Direction): Plan {
  const to = chart.roomAt(offset(from.at, BEARINGS[direction].step));
  return to ? linkTo(from, to, direction) : { act: "dig", from: from.key, direction };
}

/** With no direction given, it proposes one that is free, and has space if any has. */
export function planOfButton(chart: Chart, from: Room, act: Plan["act"]): Plan {
  const free = DIRECTIONS.filter((way) => !hasWay(from, way));
  const roomy = free.filter((way) => !chart.roomAt(offset(from.at, BEARINGS[way].step)));
  const plain = roomy.find((way) => DIRECTIONS.indexOf(way) % 2 === 0 && isCompass(way));
  return { act, from: from.key, direction: plain ?? roomy[0] ?? free[0] ?? "" };
}

function linkTo(from: Room, to: Room, wanted: Direction): Plan {
  const direction = hasWay(from, wanted) ? "" : wanted;
  return { act: "link", from: from.key, direction, to: parseKey(to.key).name };
}
