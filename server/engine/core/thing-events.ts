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

/** Tells the engine of a change to a Thing's behaviors, which may alter what is seen or offered near it. */
export const MayLookOtherwise = defineEvent<{ readonly thing: Thing }>("may-look-otherwise");

/** In a game where views may differ, tells the engine of any change at all to a Thing. */
export const Touched = defineEvent<{ readonly thing: Thing }>("touched");

/** Tells a Thing, just before it ceases to exist. */
export const Destroyed = defineEvent<{ readonly thing: Thing }>("destroyed");

/** Some stored Things have come into memory. Only the game's own listeners hear it. */
export const Loaded = defineEvent<{ readonly things: readonly Thing[] }>("loaded");

/**
 * Asks whether to load a Thing that is out of memory, because a timer of its own is due. If it is
 * cancelled, all that Thing's timers wait until something else loads it. Only the game's own listeners hear it.
 */
export const Waking = defineRequest<{ readonly world: World; readonly id: string }>("waking");

/** Tells a Thing that it is about to go on the shelf, where nothing can find it. `root` is it, or what holds it. */
export const Shelved = defineEvent<{ readonly thing: Thing; readonly root: Thing }>("shelved");

/** Tells a Thing that it has come off the shelf. `root` is it, or what holds it. */
export const Unshelved = defineEvent<{ readonly thing: Thing; readonly root: Thing }>("unshelved");

/** Something that onlookers can see of a Thing has changed. */
export const Altered = defineEvent<{ readonly thing: Thing }>("altered");

/** Game time has advanced by one tick. Only the game's own listeners hear it, each in a turn of its own. */
export const Ticked = defineEvent<{ readonly world: World; readonly tick: number }>("ticked");

/** A unit is about to leave memory. Only the game's own listeners hear it, and they may change no Thing. */
export const Unloading = defineEvent<{ readonly unit: Thing }>("unloading");

/** Idle units are about to be unloaded. The game's own listeners add those that must stay to `things.needed`. */
export const Sweeping = defineEvent<{ readonly world: World }>("sweeping");

/** A Thing with a behavior that `world.all` lists has come into an area, or into memory. Only the game's own listeners hear it. */
export const Listed = defineEvent<{ readonly thing: Thing }>("listed");
