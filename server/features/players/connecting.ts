import type { ByeReason } from "hearthwild/protocol";
import { relocate } from "../../engine/core/containment.ts";
import { defineEvent } from "../../engine/core/events.ts";
import type { ISession } from "../../engine/core/session.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { startRoom } from "../blueprint/current-blueprint.ts";
import { presenceSays as says } from "../characters/character-sentences.ts";
import { playedOnAccountOf } from "../characters/fellows.ts";
import { unmask } from "../characters/look-alikes.ts";
import { Player } from "../characters/player.ts";
import { takeAccountsRole } from "../characters/roles.ts";
import { admits } from "../drafts/draft.ts";
import { Arrived } from "../space/travel-events.ts";
import { deliverHeldTells } from "../speech/held-tells.ts";
import { showArrival } from "../views/arrival-view.ts";
import { sendInventory } from "../views/own-inventory.ts";
import { sendVerbs } from "../views/verbs-view.ts";

/** Reaches a character that a session has just taken up: the moment to send a client its state. */
export const Connected = defineEvent<{ readonly player: Thing }>("connected");

/** A session has taken up a body that was in the world already, so nobody has arrived. */
export const Reconnected = defineEvent<{ readonly player: Thing }>("reconnected");

/** Gives a session the body. An older session of the account is told and closed; an offline character re-enters the world. */
export function connect(player: Thing, session: ISession): void {
  const { world } = player;
  const wasAway = player.parent !== undefined && !player.session;
  const played = playedOnAccountOf(player);
  if (played) dismiss(played, "replaced", says.replaced());
  // If it left the world at once, a second tab would be a way out of any fight.
  if (played && played !== player) loseConnection(played);
  takeAccountsRole(player);
  player.change({ session });
  unmask(player);

  const room = player.parent ? undefined : homecoming(player);
  if (room) player.placeIn(room);
  sendVerbs(player);
  const others = { about: player, except: [player] };
  if (room) announce(player.parent, says.entered({ player }), others);
  else if (wasAway) announce(player.parent, says.back({ player }), others);
  brief(player);
  if (room) {
    const journey = { mover: player, from: undefined, to: room, manner: "login" };
    world.events.publish(Arrived, journey, [room, ...room.children]);
  } else player.publish(Reconnected, { player });
  deliverHeldTells(player);
}

/** Sends a client all that it needs to know of its character. */
export function brief(player: Thing): void {
  showArrival(player);
  sendInventory(player);
  player.publish(Connected, { player });
}

/** Leaves the body where it is, link-dead. */
export function loseConnection(player: Thing): void {
  player.change({ session: undefined });
  announce(player.parent, says.lostConnection({ player }), { about: player });
}

/** Says goodbye to whoever is playing a character, and closes their connection once the turn is saved. */
export function dismiss(player: Thing, reason: ByeReason, message: Message): void {
  player.tell(message, "system");
  player.send({ type: "bye", reason });
  player.change({ session: undefined });
}

/** Takes a character out of the world, with all that they carry. */
export function leaveWorld(player: Thing): void {
  const room = player.parent;
  if (!room) return;
  player.change({ session: undefined });
  player.require(Player).update({ lastRoom: room.id });
  announce(room, says.left({ player }), { about: player });
  relocate(player, undefined);
}

/** Where they left, unless that room is gone, set aside or closed to them. */
export function homecoming(player: Thing): Thing {
  const { lastRoom } = player.require(Player).state;
  const room = lastRoom === undefined ? undefined : needIfSound(player.world, lastRoom);
  return room && admits(room, player) ? room : startRoom(player.world);
}
