import type { JSX } from "preact";
import type { Level } from "../chart/chart.ts";
import { type Box, CARD, overlaps } from "../chart/geometry.ts";
import { idOf } from "../chart/rooms.ts";
import type { MapState } from "../state/map-state.ts";
import { ExitKnob, ExitLine } from "./exit-line.tsx";
import { RoomCard } from "./room-card.tsx";

/** The part of the level that is on screen, over the level below. */
export function LevelDrawing({ map }: { map: MapState }): JSX.Element {
  const [chart, height] = [map.chart.value, map.level.value];
  const [drawn, detail] = [map.camera.drawn.value, map.camera.detail.value];
  const { rooms, lines } = within(chart.level(height), drawn);
  const below = chart.levels.find((each) => each < height);
  const isFar = detail === "shapes";
  return (
    <div data-detail={detail}>
      <svg class="map-lines" aria-hidden="true">
        {below !== undefined && <Shapes name="map-below" {...within(chart.level(below), drawn)} />}
        {isFar ? (
          <Shapes name="map-far" rooms={rooms} lines={lines} />
        ) : (
          lines.map((line) => <ExitLine key={idOf(line)} line={line} />)
        )}
      </svg>
      <div>{!isFar && rooms.map((room) => <RoomCard key={room.key} map={map} room={room} />)}</div>
      <div>
        {!isFar && lines.map((line) => <ExitKnob key={idOf(line)} map={map} line={line} />)}
      </div>
    </div>
  );
}

type Part = Omit<Level, "box">;

function within({ rooms, lines }: Level, drawn: Box): Part {
  const isDrawn = ({ box }: { box: Box }): boolean => overlaps(box, drawn);
  return {
    rooms: rooms.filter(isDrawn),
    lines: lines.filter((line) => isDrawn(line) && !line.isCovered),
  };
}

/** Any number of rooms, in two elements. */
function Shapes({ name, rooms, lines }: Part & { name: string }): JSX.Element {
  const [width, height] = CARD;
  const card = ([x, y]: Box): string => `M${x},${y}h${width}v${height}h${-width}z`;
  return (
    <g class={name}>
      <path class="map-threads" d={lines.map(({ path }) => path).join("")} />
      <path class="map-shapes" d={rooms.map(({ box }) => card(box)).join("")} />
    </g>
  );
}
