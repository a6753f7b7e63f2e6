import type { SeenRoom } from "hearthwild/protocol";
import type { Value } from "../../../../shared/editor/values.ts";
import type { WayOut } from "../../../../shared/editor/viewing.ts";
import type { Position } from "../../../src/atlas/room-graph.ts";
import type { Box, Point } from "./geometry.ts";

export interface Room {
  readonly key: string;
  readonly name: string;
  readonly value: Value;
  readonly ways: readonly WayOut[];
  readonly at: Position;
  readonly centre: Point;
  readonly box: Box;
}

/** One of a room's ways out. */
export interface Exit {
  readonly from: Room;
  readonly way: WayOut;
}

/** As the game page's layout takes a room. */
export function asSeen(key: string, { at }: Value, ways: readonly WayOut[]): SeenRoom {
  const [x, y, z] = Array.isArray(at) ? at.map(Number) : [];
  const exits = ways.map(({ direction, to, isOneWay }) => ({
    direction,
    to: `room:${to}`,
    oneWay: isOneWay,
  }));
  return { id: key, name: "", area: "", exits, x, y, z };
}

/** Names an exit in the page, as `room:mill/yard north`. */
export function idOf({ from, way }: Exit): string {
  return `${from.key} ${way.direction}`;
}

/** The same from both sides. */
export function passageOf({ spots }: WayOut): string {
  return String(spots.map(({ key, path }) => `${key} ${path.at(-1)}`).sort());
}

/** The key of the room beyond. The frontier has none. */
export function keyBeyond({ to }: WayOut): string | undefined {
  return to.includes("/") ? `room:${to}` : undefined;
}

export function countPlaced({ contents }: Value): number {
  return Array.isArray(contents) ? contents.length : 0;
}
