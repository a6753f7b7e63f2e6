import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { passOverUnseenRoom } from "../atlas/room-changes.ts";

const Provisional = defineService(() => new Set<Thing>());

/** A move is asked about only once its room exists. This takes the room away again if nobody came. */
export function discardUnlessKept(room: Thing): void {
  room.world.journal.add(room.world.use(Provisional), room);
  room.world.beforeTurnEnds(room, discard);
}

export function keepRoom(room: Thing): void {
  room.world.journal.remove(room.world.use(Provisional), room);
}

function discard(room: Thing): void {
  if (!room.world.use(Provisional).has(room)) return;
  keepRoom(room);
  const region = room.parent;
  room.destroy();
  passOverUnseenRoom(room);
  if (region?.children.length === 0) region.destroy();
}
