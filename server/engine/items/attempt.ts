import { Refusal, refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";

/**
 * Does one of a command's several deeds. If it returns a reason, just that deed is taken back, with
 * whatever it said, and the actor is told why. So a deed can be narrated before its consequences.
 */
export function attempt(actor: Thing, deed: () => string | undefined): boolean {
  try {
    actor.world.journal.atomically(() => {
      const reason = deed();
      if (reason !== undefined) refuse(reason);
    });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    actor.tell(error.message, "error");
    return false;
  }
}
