import type { Way } from "hearthwild/protocol";
import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Destroyed } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { way } from "../../engine/schema/way.ts";
import { formatPoint, type Point, stepFrom } from "../space/coordinates.ts";
import { exitToward } from "../space/exit.ts";
import { destination } from "../space/places.ts";
import { Room } from "../space/room.ts";
import { chartCell, isFound } from "./chart.ts";
import { deriveExit } from "./derived-exits.ts";
import { CARDINALS } from "./grid.ts";
import { regionAt } from "./region.ts";

const state = {
  /** Its exits to the cells next door. */
  open: z.array(z.enum(CARDINALS)),
  /** The addresses of its other exits, which win. `null` is a way back to a gate that a builder removed. */
  ways: z.record(way, destination.nullable()).optional(),
};

export type FrontierRoomBehavior = Behavior<typeof state>;

/** The frontier rooms that are in memory, by coordinates. */
export const LoadedRooms = defineService(() => new Map<string, Thing>());

/** Marks a room as generated, and holds its exits. */
export const FrontierRoom = defineBehavior({
  name: "frontierRoom",
  internal: true,
  state,
  attached(self) {
    const { world, thing } = self;
    world.journal.put(world.use(LoadedRooms), formatPoint(pointOf(thing)), thing);
    for (const [direction, to] of savedWays(self))
      if (!exitToward(thing, direction)) deriveExit(thing, direction, to);
  },
  detached({ world, thing }) {
    world.journal.put(world.use(LoadedRooms), formatPoint(pointOf(thing)), undefined);
  },
  listen(on) {
    on(Destroyed, ({ world, thing }) => chartCell(world, pointOf(thing), undefined));
  },
});

/**
 * Is it a room that the frontier has generated? That stays so, whatever builders do to it.
 *
 * @example
 * ```ts
 * if (!isGenerated(room)) refuse("You can pitch a tent only in the wild.");
 * ```
 */
export function isGenerated(room: Thing): boolean {
  return room.has(FrontierRoom);
}

export function pointOf(room: Thing): Point {
  const { x = 0, y = 0 } = room.require(Room).state;
  return { x, y };
}

/** What an exit's `to` must be to lead to a room: its key, its coordinates on the frontier, or else its id. */
export function addressOf(room: Thing): string {
  return room.has(FrontierRoom) ? formatPoint(pointOf(room)) : (room.origin ?? room.id);
}

/** The room that was found on a cell, loaded. */
export function roomAt(world: World, point: Point): Thing | undefined {
  if (!isFound(world, point) || !regionAt(world, point)) return undefined;
  return world.use(LoadedRooms).get(formatPoint(point));
}

/** Where a room's own row says that its exits lead. */
export function savedWays({ thing, state }: FrontierRoomBehavior): Map<Way, string> {
  const point = pointOf(thing);
  const ways = new Map<Way, string>();
  for (const direction of state.open) ways.set(direction, formatPoint(stepFrom(point, direction)));
  for (const [direction, to] of Object.entries(state.ways ?? {})) if (to) ways.set(direction, to);
  return ways;
}
