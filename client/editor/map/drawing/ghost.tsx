import { BEARINGS, isDirection } from "hearthwild/protocol";
import type { JSX } from "preact";
import { offset } from "../../../src/atlas/room-graph.ts";
import type { Chart } from "../chart/chart.ts";
import { bent, straight } from "../chart/curve.ts";
import {
  bearing,
  cellAt,
  centreOf,
  isCompass,
  type Point,
  plus,
  portOf,
} from "../chart/geometry.ts";
import type { MapState } from "../state/map-state.ts";
import { hasWay, type Plan, targetOf } from "../state/plan.ts";
import { at } from "./placing.ts";

/** Where a room on another level is shown, beside the one that it is dug from. */
const STAIR_SHIFT: Point = [56, -84];

/** What a drag, or the plan that is being asked about, would make. */
export function Ghost({ map }: { map: MapState }): JSX.Element | null {
  const [chart, drag] = [map.chart.value, map.drag.value];
  const plan = drag ? drag.plan : map.planner.plan.value;
  const from = drag?.from ?? chart.rooms.get(plan?.from ?? "");
  if (from?.at[2] !== map.level.value) return null;
  const end = plan && endOf(plan, chart);
  const way = plan?.direction;
  const out = isCompass(way) ? way : bearing(from.centre, end ?? drag?.point ?? from.centre);
  const curve = end
    ? isDirection(way) && !isCompass(way) && plan.act === "dig"
      ? straight(portOf(from.centre, way), end)
      : bent(from.centre, out, end, BEARINGS[out].opposite)
    : drag && straight(portOf(from.centre, out), drag.point);
  return (
    <>
      <svg class="map-lines map-planned" aria-hidden="true">
        <path d={curve?.path} />
      </svg>
      {end && (
        <div class="map-piece map-ghost" data-act={plan.act} style={at(end)}>
          <span class="map-name" dir="auto">
            {plan.act === "dig" ? plan.roomName || `Dig ${way}` : `Link ${way}`}
          </span>
        </div>
      )}
      {drag && !plan && !chart.roomAt(cellAt(drag.point, from.at[2])) && (
        <div class="map-piece map-ghost" data-act="none" style={at(drag.point)}>
          <span class="map-name">The way {out} is taken</span>
        </div>
      )}
    </>
  );
}

/** The middle of the room that a plan leads to, if that can be shown. */
export function endOf(plan: Plan, chart: Chart): Point | undefined {
  const [from, to, way] = [chart.rooms.get(plan.from), targetOf(plan, chart), plan.direction];
  if (!from) return undefined;
  if (plan.act === "link") return to?.at[2] === from.at[2] ? to.centre : undefined;
  if (!isDirection(way) || hasWay(from, way)) return undefined;
  const [x, y] = STAIR_SHIFT;
  if (!isCompass(way)) return plus(from.centre, [x, way === "up" ? y : -y]);
  const reach = chart.reachFor(from, way, plan.reach);
  return reach === undefined ? undefined : centreOf(offset(from.at, BEARINGS[way].step, reach));
}
