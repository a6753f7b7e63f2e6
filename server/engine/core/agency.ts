import type { Thing } from "./thing.ts";

/**
 * A Thing, for its command, binding, listener, timer or tick. "rules" for a module's listener.
 * Undefined for other code that has a turn, such as a dialog or a job.
 */
export type Agent = Thing | "rules" | undefined;

/** Knows whose code is running. A hook such as `created` runs for whoever set it off. */
export class Agency {
  current: Agent;
  /** Who was running when the event that is being heard was sent. */
  sender: Agent;

  as<T>(agent: Agent, work: () => T): T {
    const outer = this.current;
    this.current = agent;
    try {
      return work();
    } finally {
      this.current = outer;
    }
  }
}
