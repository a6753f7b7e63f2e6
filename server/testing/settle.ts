import type { OpenGame } from "../hosting/opening/open-game.ts";
import { waitAtMost } from "../hosting/outside/time-limit.ts";

const waitedFor = new WeakSet<Promise<unknown>>();

/**
 * Waits until all is saved and sent, and the jobs that are due have been tried. A try that takes
 * longer than `jobSeconds` is left running, so that a test can have one hang.
 */
export async function settle({ runner, outside }: OpenGame, jobSeconds = 1): Promise<void> {
  while (true) {
    await runner.idle();
    const tries = outside.jobs.tries.promises.filter((promise) => !waitedFor.has(promise));
    if (tries.length === 0) return;
    for (const promise of tries) waitedFor.add(promise);
    await waitAtMost(jobSeconds, tries);
  }
}
