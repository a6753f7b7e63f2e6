import type { ServerEvent } from "hearthwild/protocol";
import { Dispatch } from "../core/dispatch.ts";
import { defineEvent } from "../core/events.ts";
import { canSee, isVeiled, viewsDiffer } from "../core/perception.ts";
import { behindReason } from "../core/reasons.ts";
import { textEvent } from "../core/session.ts";
import type { Thing } from "../core/thing.ts";
import type { Message } from "../words/phrase.ts";

/** Whom `announce` leaves out, and the channel that it speaks on. */
export interface AnnounceOptions {
  readonly except?: readonly Thing[];
  /** Leaves out those who cannot see this Thing, or any of these. Otherwise they read "someone" or "something". */
  readonly about?: Thing | readonly Thing[];
  /** By default, `info`. */
  readonly channel?: string;
}

/**
 * Those in a place can read of what a Thing does. Only modules hear of it, so that creatures can react
 * to words as players do. `announce` publishes it if it has an `about`, and so does `emote`.
 */
export const Narrated = defineEvent<{
  readonly place: Thing;
  /** Those who cannot see it read nothing. */
  readonly subject: Thing;
  readonly message: Message;
  readonly except?: readonly Thing[];
  /** Someone who reads a message of their own. */
  readonly target?: { readonly thing: Thing; readonly message: Message };
}>("narrated");

/** Sends one event to some players, each in their own words. */
export function broadcast(viewers: readonly Thing[], event: ServerEvent): void {
  const dispatch = new Dispatch(event);
  for (const viewer of viewers) if (viewer.session) viewer.send(dispatch.envelopeFor(viewer));
}

/**
 * Shows a paragraph to every player who is directly in a place. With no place, it does nothing.
 *
 * @example
 * ```ts
 * announce(room, text`${actor} looks pale.`, { about: actor, except: [actor] });
 * ```
 */
export function announce(
  place: Thing | undefined,
  message: Message,
  { except, about, channel = "info" }: AnnounceOptions = {},
): void {
  if (!place) return;
  const { world } = place;
  const named = about && viewsDiffer(place) ? [about].flat() : undefined;
  const subjects = named?.every(isVeiled) ? named : undefined;
  const isTold = (viewer: Thing): boolean =>
    !except?.includes(viewer) && (subjects?.some((thing) => canSee(viewer, thing)) ?? true);
  const viewers = world.things.playedIn(place).filter(isTold);
  if (viewers.length > 0) broadcast(viewers, textEvent(behindReason(world, message), channel));
  const [subject] = about ? [about].flat() : [];
  if (subject) world.events.publish(Narrated, { place, subject, message, except }, []);
}

/**
 * Tells an actor what they did, and tells those around who can see them.
 *
 * @example
 * ```ts
 * act(actor, text`You polish ${the(thing)}.`, text`${actor} polishes ${the(thing)}.`);
 * ```
 */
export function act(actor: Thing, toActor: Message, toOthers: Message, channel = "info"): void {
  actor.tell(toActor, channel);
  announce(actor.parent, toOthers, { except: [actor], about: actor, channel });
}
