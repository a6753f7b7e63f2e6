import { BEARINGS, isDirection, type SeenRoom, type Way } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { Room } from "../space/room.ts";
import { roomView } from "../views/room-view.ts";

/** The side of a sheet of open country, in rooms. */
const SIDE = 12;
const AROUND = [-1, 0, 1];

/** A map is filed by sheet: an area, or a square of open country. */
export function sheetOf(room: Thing): string {
  return squareOf(room)?.join() ?? room.area?.id ?? "";
}

/** The sheets that a map centred on this room shows. */
export function sheetsAround(room: Thing): string[] {
  const square = squareOf(room);
  if (!square) return [sheetOf(room)];
  const [x, y] = square;
  return AROUND.flatMap((east) => AROUND.map((north) => [x + east, y + north].join()));
}

/** In open country the coordinates say where an exit leads, so most ids can be left out. */
export function sketchOf(viewer: Thing, room: Thing): SeenRoom {
  const view = roomView(viewer, room);
  if (!squareOf(room)) return view;
  const exits = view.exits.map((exit) => {
    const beyond = exit.to === undefined ? undefined : room.world.things.find(exit.to);
    return beyond && isNextTo(room, beyond, exit.direction) ? { ...exit, to: undefined } : exit;
  });
  return { ...view, exits };
}

function isNextTo(room: Thing, beyond: Thing, direction: Way): boolean {
  const [from, to] = [placeOf(room), placeOf(beyond)];
  if (!from || !to || !isDirection(direction)) return false;
  return BEARINGS[direction].step.every((step, axis) => from[axis] === (to[axis] ?? 0) - step);
}

function squareOf(room: Thing): [x: number, y: number] | undefined {
  const place = placeOf(room);
  return place && [Math.floor(place[0] / SIDE), Math.floor(place[1] / SIDE)];
}

function placeOf(room: Thing): [x: number, y: number, z: number] | undefined {
  const { x, y, z = 0 } = room.find(Room)?.state ?? {};
  if (x === undefined || y === undefined || attribute(room, "terrain") === undefined)
    return undefined;
  return [x, y, z];
}
