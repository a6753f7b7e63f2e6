import { asReason, tellReason } from "../core/reasons.ts";
import { refuse } from "../core/refusal.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import type { Message } from "../words/phrase.ts";
import { untilRefused } from "./outlast-refusal.ts";

/**
 * Does one of a command's several deeds. If it returns a reason, just that deed is taken back, with
 * whatever it said, and the actor is told why. So a deed can be narrated before its consequences.
 */
export function attempt(actor: Thing, deed: () => Message | undefined): boolean {
  const reason = tryDeed(actor.world, deed);
  tellReason(actor, reason);
  return reason === undefined;
}

/** Does a deed whole. @returns the reason, if it was refused and taken back. */
export function tryDeed(world: World, deed: () => Message | undefined): string | undefined {
  const whole = (): undefined => {
    const reason = deed();
    if (reason !== undefined) refuse(reason);
  };
  return untilRefused<string | undefined>(
    world,
    (noting) => noting(whole),
    ({ said }) => asReason(world, said),
  );
}
