import { heeds } from "../../engine/chains/chain.ts";
import { filterAlike } from "../../engine/core/alike.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Exit } from "./exit.ts";
/** A room and those in it that have a chain for an event, apart from whoever caused it. */
export function witnesses(event: string, room: Thing | undefined, actor: Thing): Thing[] {
  const isWitness = (thing: Thing): boolean => heeds(thing, event) && !thing.has(Exit);
  return room
    ? [room, ...filterAlike(room.children, isWitness).filter((thing) => thing !== actor)]
    : [];
}
