import { useComputed } from "@preact/signals";
import { DIRECTIONS } from "hearthwild/protocol";
import type { JSX } from "preact";
import { Glyph } from "../../ui/glyph.tsx";
import { portOf } from "../chart/geometry.ts";
import { isStair } from "../chart/lines.ts";
import type { Room } from "../chart/rooms.ts";
import { planOfHandle } from "../state/drag.ts";
import type { MapState } from "../state/map-state.ts";
import { hasWay } from "../state/plan.ts";
import { at } from "./placing.ts";

/** The ring round the selected room, and the glow of the selected exit. The room's own exits stand out, for a maze's sake. */
export function Selection({ map }: { map: MapState }): JSX.Element {
  const [here, level, passage] = [map.here.value, map.level.value, map.passage.value];
  const { lines } = map.chart.value.level(level);
  const line = passage && lines.find((each) => each.passage === passage);
  const leaving = lines.filter(
    ({ from, back, label }) => !label && (from === here || (here && back?.from === here)),
  );
  const isSelected = !passage && map.editor.selection.value?.key === here?.key;
  return (
    <>
      <svg class="map-lines map-leaving" aria-hidden="true">
        <path d={leaving.map(({ path }) => path).join("")} />
      </svg>
      {line && (
        <svg class="map-lines map-chosen" aria-hidden="true">
          <path d={line.path} />
        </svg>
      )}
      {here?.at[2] === level && (
        <div
          class="map-piece map-ring"
          data-selected={isSelected || undefined}
          data-detail={map.camera.detail.value}
          style={at(here.centre)}
        />
      )}
    </>
  );
}

/** One for each direction that is free, on the selected room and on the one under the pointer. */
export function Handles({ map }: { map: MapState }): JSX.Element | null {
  const isDragging = useComputed(() => map.drag.value !== undefined).value;
  if (isDragging || map.planner.plan.value || map.camera.detail.value === "shapes") return null;
  const chart = map.chart.value;
  const selected = map.exit.value ? undefined : map.here.value;
  const rooms = [...new Set([selected, chart.rooms.get(map.hovered.value ?? "")])].filter(
    (room): room is Room => room?.at[2] === map.level.value,
  );
  const handles = rooms.flatMap((room) =>
    DIRECTIONS.filter((way) => !hasWay(room, way)).map((way) => (
      <span
        key={`${room.key} ${way}`}
        class="map-piece map-handle"
        data-handle={way}
        data-from={room.key}
        data-near={room.key === map.hovered.value || undefined}
        title={`${planOfHandle(chart, room, way).act === "dig" ? "Dig" : "Link"} ${way}`}
        style={at(portOf(room.centre, way, 13))}
      >
        <Glyph name={isStair(way) ? way : "plus"} />
      </span>
    )),
  );
  return <div>{handles}</div>;
}
