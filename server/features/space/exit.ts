import { BEARINGS, DIRECTIONS, isDirection, type Way } from "hearthwild/protocol";
import { filterAlike } from "../../engine/core/alike.ts";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { way } from "../../engine/schema/way.ts";
import { destination, Places } from "./places.ts";

/** The address of an exit that play has removed, or has not led anywhere yet. Such an exit is no way out. */
export const NOWHERE = "";

/** Marks a Thing as one way out of its room. The way back, if there is one, is another Thing. */
export const Exit = defineBehavior({
  name: "exit",
  wholeOnly: true,
  internal: true,
  state: {
    /** A direction, or the name of a named exit. */
    direction: way,
    /** An address, as {@link Places} reads it. */
    to: destination,
    /** What its way back goes by, unless that is just the opposite direction. */
    back: way.optional(),
  },
  updated({ thing, state }, before) {
    if (state.to !== before.to) thing.publish(Altered, { thing });
  },
});

/** The `Exit` on one Thing. Its `state` has the direction or the name, and its `thing` holds any door. */
export type ExitBehavior = Behavior<typeof Exit.schema.shape>;

/** The ways out of a room: in compass order, and then the named ones by name. */
export function exitsOf(room: Thing): ExitBehavior[] {
  const exits: ExitBehavior[] = [];
  for (const child of filterAlike(room.children, isExit)) {
    const exit = child.find(Exit);
    if (!exit || exit.state.to === NOWHERE) continue;
    // `sort` would allocate a kilobyte on every look.
    exits.splice(exits.findLastIndex((other) => !follows(other, exit)) + 1, 0, exit);
  }
  return exits;
}

function isExit(thing: Thing): boolean {
  return thing.has(Exit);
}

function follows({ state: one }: ExitBehavior, { state: other }: ExitBehavior): boolean {
  const gap = rank(one.direction) - rank(other.direction);
  return gap === 0 ? one.direction > other.direction : gap > 0;
}

function rank(way: Way): number {
  return isDirection(way) ? DIRECTIONS.indexOf(way) : DIRECTIONS.length;
}

/** What an exit's way back goes by, if it has one. A named exit has none unless `back` says so. */
export function backOf(exit: { readonly direction: Way; readonly back?: Way }): Way | undefined {
  return exit.back ?? oppositeOf(exit.direction);
}

export function oppositeOf(way: Way): Way | undefined {
  return isDirection(way) ? BEARINGS[way].opposite : undefined;
}

/** A room's exit in a direction or of a name, whether or not anyone can see it. */
export function exitToward(room: Thing, direction: Way): ExitBehavior | undefined {
  const exit = anyExitToward(room, direction);
  return exit?.state.to === NOWHERE ? undefined : exit;
}

/** Even one that leads nowhere. */
export function anyExitToward(room: Thing, direction: Way): ExitBehavior | undefined {
  return room.children.find((child) => child.find(Exit)?.state.direction === direction)?.find(Exit);
}

/** The room beyond an exit. It is loaded if need be, but one on the frontier that nobody has found is not made. */
export function destinationOf(exit: ExitBehavior): Thing | undefined {
  return exit.world.use(Places).peek(exit.state.to);
}

/** The exit that leads straight back from the room beyond. */
export function wayBack(exit: ExitBehavior): ExitBehavior | undefined {
  const beyond = destinationOf(exit);
  const expected = backOf(exit.state);
  const back = beyond && expected !== undefined ? exitToward(beyond, expected) : undefined;
  const leadsHere = (other: ExitBehavior): boolean => destinationOf(other) === exit.thing.parent;
  if (back && leadsHere(back)) return back;
  // A frontier room does not keep the `back` of its exits, so only the gate knows of the pair.
  return beyond && exit.state.to.includes("/") && exit.thing.origin === undefined
    ? exitsOf(beyond).find((gate) => gate.state.back === exit.state.direction && leadsHere(gate))
    : undefined;
}

/** The door that stands in an exit, as its one child. It is loaded if it belongs to the area beyond. */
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
