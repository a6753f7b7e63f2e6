import { canSee, viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { announce } from "../../engine/text/announce.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { Exit } from "../space/exit.ts";

/** The players in a room from whom the exit that a door stands in is hidden, and with it the door. */
export function unawareOf(door: Thing, room: Thing | undefined): Thing[] {
  if (!room || !viewsDiffer(door)) return [];
  const exits = door.parents.filter((side) => side.has(Exit) && side.parent === room);
  if (exits.length === 0) return [];
  return room.world.things
    .playedIn(room)
    .filter((viewer) => !exits.some((exit) => canSee(viewer, exit)));
}

/** Tells those in a room who can see a door or a lid what it does. */
export function announceDoor(door: Thing, room: Thing | undefined, message: Message): void {
  announce(room, message, { about: door, except: unawareOf(door, room) });
}
