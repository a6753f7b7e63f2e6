import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { titleOf } from "../../../../shared/editor/titles.ts";
import { isScripted } from "../../schema/scripted.ts";
import { Glyph, type GlyphName } from "../../ui/glyph.tsx";
import { portOf } from "../chart/geometry.ts";
import { isStair } from "../chart/lines.ts";
import { countPlaced, type Exit, idOf, passageOf, type Room } from "../chart/rooms.ts";
import type { MapState } from "../state/map-state.ts";
import { at } from "./placing.ts";

/** It is drawn again only for a change of its own, so typing in the form costs one card. */
export function RoomCard({ map, room }: { map: MapState; room: Room }): JSX.Element {
  const { key } = room;
  const work = useComputed(() => map.editor.unsaved.of(key)).value;
  const isStart = useComputed(() => map.start.value === key).value;
  const value = work?.after ?? room.value;
  const [name, placed] = [titleOf(key, value), countPlaced(value)];
  const shapes = map.editor.shapes.value;
  const hasScripts = useMemo(() => shapes && isScripted(shapes, key, value), [shapes, value]);
  const stairs = room.ways
    .map((way) => ({ from: room, way }))
    .filter((exit) => isStair(exit.way.direction) && map.chart.peek().beyond(exit));
  return (
    <>
      <div class="map-piece map-room" data-room={key} title={name} style={at(room.centre)}>
        <span class="map-name" dir="auto">
          {name}
        </span>
        <span class="map-marks">
          {isStart && <Mark sort="start" title="New players start here" />}
          {placed > 0 && <Mark sort="placed" title={`${placed} placed here`} count={placed} />}
          {hasScripts && <Mark sort="script" title="Has scripts or bindings" />}
        </span>
        {work && <span class="map-unsaved" title="Has changes that are not stored yet" />}
      </div>
      {stairs.map((exit) => (
        <Stair key={exit.way.direction} map={map} exit={exit} />
      ))}
    </>
  );
}

function Mark(props: { sort: GlyphName; title: string; count?: number }): JSX.Element {
  return (
    <span data-mark={props.sort} title={props.title}>
      <Glyph name={props.sort} />
      {props.count}
    </span>
  );
}

function Stair({ map, exit }: { map: MapState; exit: Exit }): JSX.Element {
  const { from, way } = exit;
  const side = way.direction === "up" ? "up" : "down";
  return (
    <span
      class="map-piece map-stair"
      data-beyond={idOf(exit)}
      data-active={map.passage.value === passageOf(way) || undefined}
      title={`Go ${side} to ${map.chart.peek().nameBeyond(exit)}`}
      style={at(portOf(from.centre, side, 3))}
    >
      <Glyph name={side} />
      {way.door && <Glyph name={way.door} />}
    </span>
  );
}
