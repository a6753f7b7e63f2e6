import type { Way } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { waysOutOf } from "../blueprint/exit-plans.ts";
import { formatPoint, type Point, parsePoint } from "../space/coordinates.ts";
import { exitsOf, exitToward } from "../space/exit.ts";
import { isFound } from "./chart.ts";
import { deriveExit, isDerived, shareGateDoor } from "./derived-exits.ts";
import { FrontierRoom, type FrontierRoomBehavior, pointOf, savedWays } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";
import { keepRoom } from "./provisional.ts";

/**
 * Gives a frontier room an exit for good, in place of any that it has that way. It makes no way back,
 * and there need be no room at the address yet.
 */
export function setFrontierExit(room: Thing, direction: Way, to: string): void {
  const self = room.require(FrontierRoom);
  const exit = exitToward(room, direction);
  if (exit && !isDerived(exit)) exit.update({ to });
  self.update({ ways: { ...self.state.ways, [direction]: to } });
  keepRoom(room);
  mendExits(room);
}

/** Takes an exit from a frontier room for good. It leaves the way back. */
export function removeFrontierExit(room: Thing, direction: Way): void {
  const self = room.require(FrontierRoom);
  const { [direction]: _removed, ...ways } = self.state.ways ?? {};
  const isGate = waysToGates(room.world, pointOf(room)).has(direction);
  self.update({
    open: self.state.open.filter((other) => other !== direction),
    ways: isGate ? { ...ways, [direction]: null } : ways,
  });
  keepRoom(room);
  exitToward(room, direction)?.thing.destroy();
}

/** The ways back that gates to a cell imply. */
export function waysToGates(world: World, point: Point): Map<Way, string> {
  const ways = waysOutOf(blueprintOf(world), formatPoint(point), []);
  return new Map([...ways].map(([direction, { spec }]) => [direction, spec.to]));
}

/** Where a room's exit leads, even if it is shut off for now. */
export function savedWay(room: Thing, direction: Way): string | undefined {
  const exit = exitToward(room, direction);
  if (exit && !isDerived(exit)) return exit.state.to;
  return savedWays(room.require(FrontierRoom)).get(direction);
}

/** Fits a room's exits to the authored world, which may have changed since the room was found. */
export function mendExits(room: Thing): void {
  const self = room.require(FrontierRoom);
  noteGates(self);
  const wanted = savedWays(self);
  for (const exit of exitsOf(room)) {
    const { direction, to } = exit.state;
    const saved = isDerived(exit) ? wanted.get(direction) : to;
    const usable = saved && usableAddress(room.world, saved);
    if (usable && !isDerived(exit)) exit.update({ to: usable });
    if (usable === exit.state.to) shareGateDoor(exit);
    else exit.thing.destroy();
  }
  for (const [direction, saved] of wanted) {
    const usable = !exitToward(room, direction) && usableAddress(room.world, saved);
    if (!usable) continue;
    deriveExit(room, direction, usable);
    room.publish(Altered, { thing: room });
  }
}

/** A way back is saved, so that it outlasts its gate and nobody is left outside. */
function noteGates(self: FrontierRoomBehavior): void {
  for (const [direction, gate] of waysToGates(self.world, pointOf(self.thing))) {
    if (self.state.ways?.[direction] !== null)
      self.update({ ways: { ...self.state.ways, [direction]: gate } });
  }
}

/** A way to an authored room that is gone leads to the start. One to a cell that can have no room is shut. */
function usableAddress(world: World, address: string): string | undefined {
  const point = parsePoint(address);
  const blueprint = blueprintOf(world);
  if (!point)
    return blueprint.has(`room:${address}`) || world.things.find(address)
      ? address
      : blueprint.start;
  const geography = geographyOf(world);
  return (geography && !geography.occupant(point)) || isFound(world, point) ? address : undefined;
}
