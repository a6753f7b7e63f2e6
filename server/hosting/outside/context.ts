import type { OutsideContext } from "../../engine/core/outside.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

/**
 * What a route or a job works with. Once the signal has aborted, its turns no longer run: its
 * failure is on record, so whoever wanted the work will ask again, and it would be done twice.
 */
export function contextUntil(
  signal: AbortSignal,
  runner: TurnRunner,
  turn: OutsideContext["turn"],
): OutsideContext {
  return {
    world: runner.world,
    signal,
    listRecords: runner.outside.listRecords,
    turn: (work) =>
      turn((world) => {
        signal.throwIfAborted();
        return work(world);
      }),
  };
}
