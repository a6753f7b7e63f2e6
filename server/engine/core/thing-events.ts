import { defineEvent, defineRequest } from "./events.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** A Thing's change of parent, as `Removing` and `Adding` ask about it. */
export interface Transfer {
  readonly thing: Thing;
  readonly from: Thing | undefined;
  readonly to: Thing;
}

/** Asks the Thing, its parent and each ancestor whether it may leave. */
export const Removing = defineRequest<Transfer>("removing");

/** Asks the new parent and each ancestor whether the Thing may come in. */
export const Adding = defineRequest<Transfer>("adding");

/** Tells the engine of a move before any behavior hears `Moved`. */
export const Relocated = defineEvent<{ readonly thing: Thing; readonly from: Thing | undefined }>(
  "relocated",
);

/** Tells the old parent, the Thing and the new parent. A new Thing has no `from`; one that leaves the world, no `to`. */
export const Moved = defineEvent<{
  readonly thing: Thing;
  readonly from: Thing | undefined;
  readonly to: Thing | undefined;
}>("moved");

/** Tells a Thing, just before it ceases to exist. */
export const Destroyed = defineEvent<{ readonly thing: Thing }>("destroyed");

/** Some stored Things have come into memory. Only the game's own listeners hear it. */
export const Loaded = defineEvent<{ readonly things: readonly Thing[] }>("loaded");

/** Tells a Thing that it is about to go on the shelf, where nothing can find it. `root` is it, or what holds it. */
export const Shelved = defineEvent<{ readonly thing: Thing; readonly root: Thing }>("shelved");

/** Tells a Thing that it has come off the shelf. `root` is it, or what holds it. */
export const Unshelved = defineEvent<{ readonly thing: Thing; readonly root: Thing }>("unshelved");

/** Something that onlookers can see of a Thing has changed. */
export const Altered = defineEvent<{ readonly thing: Thing }>("altered");

/** Game time has advanced by one tick. Only the game's own listeners hear it, each in a turn of its own. */
export const Ticked = defineEvent<{ readonly world: World; readonly tick: number }>("ticked");
