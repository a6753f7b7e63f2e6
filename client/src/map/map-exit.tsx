import { type DoorView, type ExitView, isDirection } from "hearthwild/protocol";
import type { JSX } from "preact";
import { CELL, HALF_ROOM, type Point } from "./geometry.ts";

interface Props {
  readonly exit: ExitView;
  readonly from: Point;
  /** Where the room beyond is drawn, or else the next cell that way. */
  readonly to: Point;
}

/** A passage, drawn along its own axis: a line, a bar for a door, an arrow if it is one-way. A named one is dotted. */
export function MapExit({ exit: { direction, door, oneWay }, from, to }: Props): JSX.Element {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const span = Math.hypot(dx, dy);
  const middle = span / 2;
  const edge = HALF_ROOM * (span / Math.max(Math.abs(dx), Math.abs(dy), CELL));
  const tip = span - edge;
  return (
    <g
      class="exit"
      data-direction={direction}
      data-named={!isDirection(direction) || undefined}
      data-door={door && doorState(door)}
      data-one-way={oneWay || undefined}
      transform={`translate(${from}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
    >
      {/* An odd count of dashes and gaps, so that those of the way back fall on these. */}
      <path d={`M${edge} 0H${tip}`} pathLength={2 * Math.ceil((tip - edge) / 8) + 1} />
      {oneWay && <path d={`M${tip - 5}-4l5 4-5 4`} />}
      {door && <rect x={middle - 2.5} y={-7} width={5} height={14} rx={1.5} />}
    </g>
  );
}

export function doorState({ locked, closed }: DoorView): "locked" | "closed" | "open" {
  if (locked) return "locked";
  return closed ? "closed" : "open";
}
