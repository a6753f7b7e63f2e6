import type { ServerEvent } from "hearthwild/protocol";
import { Envelope, type Message, textEvent } from "../core/session.ts";
import type { Thing } from "../core/thing.ts";

/** Whom `announce` leaves out, and the channel that it speaks on. */
export interface AnnounceOptions {
  readonly except?: readonly Thing[];
  /** By default, `info`. */
  readonly channel?: string;
}

/** Sends one event to every player who is directly in a place. */
export function broadcast(place: Thing, event: ServerEvent, except: readonly Thing[] = []): void {
  const envelope = new Envelope(event);
  for (const thing of place.world.things.playedIn(place))
    if (!except.includes(thing)) thing.send(envelope);
}

/**
 * Shows a paragraph to every player who is directly in a place. With no place, it does nothing.
 *
 * @example
 * ```ts
 * announce(room, text`${actor} looks pale.`, { except: [actor] });
 * ```
 */
export function announce(
  place: Thing | undefined,
  message: Message,
  { except, channel = "info" }: AnnounceOptions = {},
): void {
  if (place) broadcast(place, textEvent(message, channel), except);
}

/**
 * Tells an actor what they did, and tells those around them.
 *
 * @example
 * ```ts
 * act(actor, text`You polish ${the(thing)}.`, text`${actor} polishes ${the(thing)}.`);
 * ```
 */
export function act(actor: Thing, toActor: Message, toOthers: Message, channel = "info"): void {
  actor.tell(toActor, channel);
  announce(actor.parent, toOthers, { except: [actor], channel });
}
