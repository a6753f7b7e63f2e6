import { canSee, draftOf, type Message, shutsOut, type Thing } from "hearthwild";
import { isFighting } from "../body/fighting.ts";
import { obstacleSays as says } from "./trade-sentences.ts";

/** A message that each of the two players gets from their own side. */
export type Telling = (reader: Thing) => Message;

/** Says one thing to a player, and another about them. */
export function about(player: Thing, toThem: Message, toOther: Message): Telling {
  return (reader) => (reader === player ? toThem : toOther);
}

/** What keeps two players from trading in a room, if anything does. */
export function obstacleTo(first: Thing, second: Thing, room: Thing): Telling | undefined {
  for (const player of [first, second]) {
    if (player.parent !== room) return about(player, says.youLeft(), says.left({ player }));
    if (!player.isPlayed) return () => says.away({ player });
    if (isFighting(player)) return about(player, says.youFight(), says.fights({ player }));
  }
  if (!canSee(first, second) || !canSee(second, first)) return () => says.unseen();
  return draftOf(room) && (() => says.draft());
}

/** To the one who is ignored, it reads as any cancelling does. */
export function snubBetween(first: Thing, second: Thing): Telling | undefined {
  if (shutsOut(first, second)) return cancelledBy(first);
  return shutsOut(second, first) ? cancelledBy(second) : undefined;
}

export function cancelledBy(player: Thing): Telling {
  return about(player, says.youCancel(), says.cancels({ player }));
}
