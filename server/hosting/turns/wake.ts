import { Unloadable } from "../../engine/core/set-aside.ts";
import { Waking } from "../../engine/core/thing-events.ts";
import type { TurnRunner } from "./turn-runner.ts";

/**
 * Loads the unit of a Thing whose timer is due, unless the game says that it can wait.
 * @returns whether storage was asked. Never rejects.
 */
export async function wake(runner: TurnRunner, id: string): Promise<boolean> {
  const { world } = runner;
  const { things, events } = world;
  if (things.knows(id) || things.shelved.rootOf(id) !== undefined) return false;
  let hasAsked = false;
  const loading = runner.turn(() => {
    if (events.request(Waking, { world, id }, []) !== undefined) return;
    hasAsked = true;
    things.need(id);
  });
  await runner.inBackground(
    loading.catch((error: unknown) => {
      // What is set aside has been logged, and its timers wait until something else loads it.
      if (!(error instanceof Unloadable)) throw error;
    }),
  );
  return hasAsked;
}
