import { constants } from "node:os";

// This runs before the rest of the program is loaded, and so must import next to nothing.

/**
 * The first process of a container gets only the signals that it listens for. This ends it as they would end any
 * other, which costs nothing that was stored, until a server listens for them to stop in good order.
 */
export function heedSignalsAsFirstProcess(): void {
  if (process.pid !== 1) return;
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.on(signal, () => {
      if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
    });
}
