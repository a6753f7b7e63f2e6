import { NotLoaded } from "./not-loaded.ts";
import type { World } from "./world.ts";

/** Runs part of a turn whole or not at all, and lets the rest go on. @returns what it threw, if anything. */
export function faultOf(world: World, work: () => unknown): unknown {
  try {
    world.journal.atomically(work);
    return undefined;
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    return error;
  }
}
