import { z } from "zod";
import { filterAlike } from "../../engine/core/alike.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Exit } from "./exit.ts";

/** Marks a Thing that holds rooms. */
export const Area = defineBehavior({ name: "area", internal: true, onDemand: true });

/** Marks a room, and has its coordinates if it has any. */
export const Room = defineBehavior({
  name: "room",
  wholeOnly: true,
  internal: true,
  state: { x: z.int().optional(), y: z.int().optional(), z: z.int().optional() },
});

/** The room that a Thing is in, however deep, or itself if it is one. */
export function roomOf(thing: Thing): Thing | undefined {
  return thing.has(Room) ? thing : thing.parent && roomOf(thing.parent);
}

/** Everything in a room but its exits, in order of arrival. */
export function occupantsOf(room: Thing): Thing[] {
  return filterAlike(room.children, (thing) => !thing.has(Exit));
}
