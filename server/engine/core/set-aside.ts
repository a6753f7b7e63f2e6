import QuickLRU from "quick-lru";
import { coreSays } from "./core-sentences.ts";
import type { Need } from "./not-loaded.ts";
import { Refusal } from "./refusal.ts";
import { defineService } from "./service.ts";
import { DamagedError } from "./store.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/**
 * Ends a turn that needs something which is stored, but cannot be loaded. It is thrown from outside
 * the turn, so no `catch` can take the thing for absent. Its `cause` has been logged already.
 */
export class Unloadable extends Refusal {
  constructor(cause: unknown) {
    super(coreSays.unloadable(), { cause });
  }
}

/** Did it fail for something that is stored, but cannot be read? */
export function isUnreadable(error: unknown): boolean {
  return error instanceof Unloadable || error instanceof DamagedError;
}

/** The loads that failed, by `keyOf` their need, with the time of the latest try. */
export const SetAside = defineService(
  () =>
    new QuickLRU<string, { readonly error: Unloadable; readonly at: number }>({ maxSize: 10_000 }),
);

export function keyOf(need: Need): string {
  return JSON.stringify(need);
}

export function isSetAside(world: World, need: Need): boolean {
  return world.use(SetAside).has(keyOf(need));
}

/**
 * Like `world.things.need`, but gives undefined for a Thing whose stored data is damaged, where
 * that would undo the turn. Such a Thing may yet come back.
 */
export function needIfSound(world: World, id: string): Thing | undefined {
  const isLost = !world.things.knows(id) && isSetAside(world, { thing: id });
  return isLost ? undefined : world.things.need(id);
}
