import {
  BEARINGS,
  type ExitView,
  isDirection,
  type MarkView,
  type SeenRoom,
} from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Layout } from "../atlas/layout.ts";
import { isWild, offset, type Position, type RoomGraph } from "../atlas/room-graph.ts";
import { say } from "../words/say.ts";
import { labelOf } from "../words/verbs.ts";
import { CELL, HALF_ROOM, type Point, project } from "./geometry.ts";
import { MapExit } from "./map-exit.tsx";
import { MarkBadges } from "./map-marks.tsx";
import { MapRoom } from "./map-room.tsx";

interface Props {
  readonly graph: RoomGraph;
  readonly layout: Layout;
  /** Undefined while the player cannot see their room. */
  readonly here: SeenRoom | undefined;
  /** The room that Tab reaches. */
  readonly centre: SeenRoom;
  readonly marks: readonly MarkView[];
  readonly level: number;
  readonly inView: (point: Point) => boolean;
  /** Walk to the room, and then through one of its exits if that is given. */
  readonly onChoose: (room: SeenRoom, onward?: ExitView) => void;
}

/** One level of the map, over the outline of the levels next to it. */
export function MapLevel(props: Props): JSX.Element {
  const { graph, layout, here, centre, marks, level, inView, onChoose } = props;
  const near = [...layout].filter(([, at]) => inView(project(at)));
  const rooms = near.filter(([, at]) => at[2] === level);
  const taken = new Set(rooms.map(([, at]) => String(at)));
  const passages: JSX.Element[] = [];
  const unexplored: JSX.Element[] = [];

  const draw = (room: SeenRoom, at: Position, exit: ExitView): void => {
    const key = room.id + exit.direction;
    const beyond = graph.beyond(room, exit);
    const there = beyond === room ? undefined : beyond && layout.get(beyond);
    const to = there?.[2] === level ? project(there) : undefined;
    if (!isDirection(exit.direction)) {
      if (to) passages.push(<MapExit key={key} exit={exit} from={project(at)} to={to} />);
      return;
    }
    const next = offset(at, BEARINGS[exit.direction].step);
    if (next[2] !== level) return;
    // Open country has ways everywhere: only those that say something are drawn.
    const plain = isWild(room) && !exit.door && !exit.oneWay && (!beyond || isWild(beyond));
    if (!plain)
      passages.push(<MapExit key={key} exit={exit} from={project(at)} to={to ?? project(next)} />);
    if (beyond || taken.has(String(next)) || (isWild(room) && room !== here)) return;
    taken.add(String(next));
    unexplored.push(
      <Unexplored
        key={key}
        at={project(next)}
        label={say("map.explore", { direction: labelOf(exit), room: room.name })}
        onChoose={() => onChoose(room, exit)}
      />,
    );
  };
  for (const [room, at] of rooms) {
    for (const exit of room.exits) draw(room, at, exit);
  }

  const marksIn = (room: SeenRoom): MarkView[] => marks.filter((mark) => mark.room === room.id);
  const badges = rooms
    .filter(([room]) => marksIn(room).length > 0)
    .map(([room, at]) => <MarkBadges key={room.id} marks={marksIn(room)} at={project(at)} />);
  const drawRooms = (wild: boolean): JSX.Element[] =>
    rooms
      .filter(([room]) => isWild(room) === wild)
      .map(([room, at]) => (
        <MapRoom
          key={room.id}
          room={room}
          at={project(at)}
          marks={marksIn(room)}
          current={room === here}
          isTabStop={room === centre}
          onChoose={onChoose}
        />
      ));
  const outline = near
    .filter(([, at]) => Math.abs(at[2] - level) === 1)
    .map(([, at]) => {
      const [x, y] = project(at);
      const corner = 4 * (at[2] - level);
      return `M${x - HALF_ROOM + corner} ${y - HALF_ROOM - corner}h24v24h-24z`;
    });
  return (
    <>
      <path class="other-level" d={outline.join("")} />
      <g>{drawRooms(true)}</g>
      <g>{passages}</g>
      <g>{unexplored}</g>
      <g>{drawRooms(false)}</g>
      <g>{badges}</g>
    </>
  );
}

function Unexplored(props: { at: Point; label: string; onChoose: () => void }): JSX.Element {
  const { at, label, onChoose } = props;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      role="button"
      class="unexplored"
      tabindex={-1}
      aria-label={label}
      transform={`translate(${at})`}
      onClick={onChoose}
    >
      <title>{label}</title>
      <rect class="reach" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
      <rect class="floor" x={-9} y={-9} width={18} height={18} rx={5} />
    </g>
  );
}
