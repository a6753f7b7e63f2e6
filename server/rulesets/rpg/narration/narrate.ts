import { announce, type Message, type Thing } from "hearthwild";

/** The channel for `tell` and `announce` that a fight is told on. */
export const COMBAT_CHANNEL = "combat";

/** One deed, as the doer, the one it was done to, and the rest of the room each read it. */
export interface Telling {
  readonly doer: Message;
  readonly target: Message;
  readonly others: Message;
}

/**
 * Tells each onlooker their version of a deed, on the combat channel. Bystanders who can see
 * neither of the two read nothing.
 *
 * @example
 * ```ts
 * narrate(actor, thing, {
 *   doer: text`You trip ${the(thing)}.`,
 *   target: text`${actor} trips you.`,
 *   others: text`${actor} trips ${the(thing)}.`,
 * });
 * ```
 */
export function narrate(doer: Thing | undefined, target: Thing, telling: Telling): void {
  doer?.tell(telling.doer, COMBAT_CHANNEL);
  if (target !== doer) target.tell(telling.target, COMBAT_CHANNEL);
  const parties = doer ? [doer, target] : [target];
  announce(target.parent, telling.others, {
    about: parties,
    except: parties,
    channel: COMBAT_CHANNEL,
  });
}
