import type { ByeReason } from "hearthwild/protocol";
import { relocate } from "../../engine/core/containment.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { ISession, Message } from "../../engine/core/session.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { make } from "../../engine/kinds/create.ts";
import { announce } from "../../engine/text/announce.ts";
import { capitalized } from "../../engine/text/english.ts";
import { text } from "../../engine/text/text.ts";
import { startRoom } from "../blueprint/current-blueprint.ts";
import { idOfCharacter, playersInWorld } from "../characters/find-player.ts";
import { looksTaken, noteLooksOf, unmask } from "../characters/look-alikes.ts";
import { Accounts, foldName } from "../characters/names.ts";
import { Player, usernameOf } from "../characters/player.ts";
import { admits } from "../drafts/draft.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import { Arrived } from "../space/travel-events.ts";
import { showArrival } from "../views/arrival-view.ts";
import { sendVerbs } from "../views/verbs-view.ts";

/** Reaches a character that a session has just taken up: the moment to send a client its state. */
export const Connected = defineEvent<{ readonly player: Thing }>("connected");

/** Why a new character cannot have a well-formed name, if they cannot. */
export function nameClash(world: World, name: string): string | undefined {
  if (idOfCharacter(world, name) !== undefined) return "Someone has just taken that name.";
  return looksTaken(world, asUsername(name))
    ? "That name looks too much like another character's. Choose another."
    : undefined;
}

/** Makes a character, who is offline until `connect`. Refuses a name that clashes. */
export function createCharacter(world: World, name: string, passwordHash?: string): Thing {
  const clash = nameClash(world, name);
  if (clash) refuse(clash);
  const username = asUsername(name);
  const character = make(world, { kind: "player" }, undefined);
  character.name = username;
  character.attach(Player, { username, passwordHash });
  world.records(Accounts).set(foldName(name), character.id);
  noteLooksOf(world, username, character.id);
  const folded = foldName(username);
  for (const other of playersInWorld(world))
    if (other.name !== usernameOf(other) && foldName(other.name).includes(folded)) unmask(other);
  return character;
}

/** Gives a session the body. An older session is told and closed; an offline character re-enters the world. */
export function connect(player: Thing, session: ISession): void {
  const { world } = player;
  const wasAway = player.parent !== undefined && !player.session;
  const farewell = "You have logged in from somewhere else, so this connection is closing.";
  if (player.session) dismiss(player, "replaced", farewell);
  player.change({ session });
  unmask(player);
  sendVerbs(player);

  const room = player.parent ? undefined : homecoming(player);
  if (room) player.placeIn(room);
  const others = { about: player, except: [player] };
  if (room) announce(player.parent, text`${player} has entered the world.`, others);
  else if (wasAway) announce(player.parent, text`${player} is back.`, others);
  showArrival(player);
  player.send(inventoryEvent(player));
  player.publish(Connected, { player });
  if (!room) return;
  const journey = { mover: player, from: undefined, to: room, manner: "login" };
  world.events.publish(Arrived, journey, [room, ...room.children]);
}

/** Leaves the body where it is, link-dead. */
export function loseConnection(player: Thing): void {
  player.change({ session: undefined });
  announce(player.parent, text`${player} has lost their connection.`, { about: player });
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
  announce(room, text`${player} has left the world.`, { about: player });
  relocate(player, undefined);
}

function asUsername(typed: string): string {
  return capitalized(typed.normalize("NFKC"));
}

/** Where they left, unless that room is gone, set aside or closed to them. */
function homecoming(player: Thing): Thing {
  const { lastRoom } = player.require(Player).state;
  const room = lastRoom === undefined ? undefined : needIfSound(player.world, lastRoom);
  return room && admits(room, player) ? room : startRoom(player.world);
}
