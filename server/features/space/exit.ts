import { BEARINGS, DIRECTIONS, type Direction } from "hearthwild/protocol";
import { z } from "zod";
import { filterAlike } from "../../engine/core/alike.ts";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { destination, Places } from "./places.ts";

/** Marks a Thing as one way out of its room. The way back, if there is one, is another Thing. */
export const Exit = defineBehavior({
  name: "exit",
  wholeOnly: true,
  internal: true,
  state: {
    direction: z.enum(DIRECTIONS),
    /** An address, as {@link Places} reads it. */
    to: destination,
  },
});

/** The `Exit` on one Thing. Its `state` has the direction, and its `thing` holds any door. */
export type ExitBehavior = Behavior<typeof Exit.schema.shape>;

/** The ways out of a room, in compass order. */
export function exitsOf(room: Thing): ExitBehavior[] {
  const exits: ExitBehavior[] = [];
  for (const child of filterAlike(room.children, isExit)) {
    const exit = child.find(Exit);
    // `sort` would allocate a kilobyte on every look.
    if (exit) exits.splice(exits.findLastIndex((other) => rank(other) <= rank(exit)) + 1, 0, exit);
  }
  return exits;
}

function isExit(thing: Thing): boolean {
  return thing.has(Exit);
}

function rank(exit: ExitBehavior): number {
  return DIRECTIONS.indexOf(exit.state.direction);
}

export function exitToward(room: Thing, direction: Direction): ExitBehavior | undefined {
  return room.children.find((child) => child.find(Exit)?.state.direction === direction)?.find(Exit);
}

/** The room beyond an exit. It is loaded if need be, but one on the frontier that nobody has found is not made. */
export function destinationOf(exit: ExitBehavior): Thing | undefined {
  return exit.world.use(Places).peek(exit.state.to);
}

/** The exit that leads straight back from the room beyond. */
export function wayBack(exit: ExitBehavior): ExitBehavior | undefined {
  const beyond = destinationOf(exit);
  const back = beyond && exitToward(beyond, BEARINGS[exit.state.direction].opposite);
  return back && destinationOf(back) === exit.thing.parent ? back : undefined;
}

/** A door is the one child of the exits that it stands in. */
export function doorOf(exit: Thing): Thing | undefined {
  // A door on a border belongs to one of its two areas, and comes into memory with that.
  const way = exit.children.length === 0 ? exit.find(Exit) : undefined;
  if (way && leavesArea(way)) destinationOf(way);
  return exit.children[0];
}

/** Does it lead to an authored room of another area? This loads nothing. */
export function leavesArea({ thing, state }: ExitBehavior): boolean {
  const area = thing.area?.origin;
  return state.to.includes("/") && !(area !== undefined && state.to.startsWith(area));
}

/** In compass order. */
export function doorsOf(room: Thing): Thing[] {
  return exitsOf(room).flatMap((exit) => doorOf(exit.thing) ?? []);
}
