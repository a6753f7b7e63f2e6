import type { MarkView, SeenRoom } from "hearthwild/protocol";
import type { JSX } from "preact";
import { isWild } from "../atlas/room-graph.ts";
import { say } from "../words/say.ts";
import { CELL, HALF_ROOM, type Point } from "./geometry.ts";
import { doorState } from "./map-exit.tsx";
import { terrainLook } from "./terrain.ts";

const STAIRS = { up: "M-4-3l4-4 4 4", down: "M-4 3l4 4 4-4" };

interface Props {
  readonly room: SeenRoom;
  readonly at: Point;
  readonly marks: readonly MarkView[];
  readonly current: boolean;
  readonly isTabStop: boolean;
  readonly onChoose: (room: SeenRoom) => void;
}

export function MapRoom({ room, at, marks, current, isTabStop, onChoose }: Props): JSX.Element {
  const look = room.terrain === undefined ? undefined : terrainLook(room.terrain);
  const half = isWild(room) ? CELL / 2 - 1 : HALF_ROOM;
  const stairs = room.exits.filter(({ direction }) => direction === "up" || direction === "down");
  const labels = marks.map(({ label }) => label).join(", ");
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      role="button"
      class="room"
      tabindex={isTabStop ? 0 : -1}
      aria-label={room.name}
      aria-description={labels || undefined}
      aria-current={current ? "location" : undefined}
      data-terrain={room.terrain}
      transform={`translate(${at})`}
      onClick={() => onChoose(room)}
    >
      <title>{labels ? say("map.mark", { label: labels, room: room.name }) : room.name}</title>
      <rect class="reach" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
      <rect
        class="floor"
        x={-half}
        y={-half}
        width={half * 2}
        height={half * 2}
        rx={5}
        style={look && { fill: look.colour }}
      />
      {look?.mark && !current && <path class="mark" d={look.mark} />}
      {current && look && <circle class="you" r={9} />}
      {stairs.map(({ direction, oneWay }) => (
        <path
          key={direction}
          class="stair"
          d={direction === "up" ? STAIRS.up : STAIRS.down}
          data-direction={direction}
          data-one-way={oneWay || undefined}
        />
      ))}
      {stairs.map(
        ({ direction, door }) =>
          door && (
            <g key={direction} class="exit" data-direction={direction} data-door={doorState(door)}>
              <rect
                x={half - 5}
                y={direction === "up" ? -half - 4 : half - 5}
                width={9}
                height={9}
                rx={2}
              />
            </g>
          ),
      )}
    </g>
  );
}
