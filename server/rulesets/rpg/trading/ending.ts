import { defineService, shutsOut, type Thing, type World } from "hearthwild";
import { RESPITE_MS } from "./limits.ts";
import type { Telling } from "./obstacles.ts";
import { removePane } from "./trade-pane.ts";
import { outcomeSays } from "./trade-sentences.ts";
import { noteOutcomeTold, Trader } from "./trader.ts";
import { membersOf, sidesFor, type Trade, Trades } from "./trades.ts";

/** By host and guest, the tick until which the one may not invite the other again. */
const Respites = defineService(() => new Map<string, number>());

/** By player, the tick at which their trade was called off, while that is recent. */
const LetDowns = defineService(() => new Map<string, number>());

/** Ends a trade or an invitation with no swap, and tells both why. */
export function callOff(trade: Trade, why: Telling): void {
  const [host, guest] = [trade.host.player, trade.guest.player];
  const { world } = host;
  close(trade);
  if (trade.isOpen)
    for (const { id } of [host, guest]) world.journal.put(world.use(LetDowns), id, world.tick);
  else
    world.journal.put(
      world.use(Respites),
      pairOf(host, guest),
      world.tick + world.ticksIn(RESPITE_MS),
    );
  for (const reader of trade.isOpen || !shutsOut(guest, host) ? [host, guest] : [host]) {
    const [, { player }] = sidesFor(trade, reader);
    reader.tell(outcomeSays.off({ player, why: why(reader) }));
  }
}

export function close(trade: Trade): void {
  for (const { player } of membersOf(trade)) {
    player.world.journal.put(player.world.use(Trades), player, undefined);
    removePane(player);
    if (player.isPlayed) noteOutcomeTold(player);
  }
}

/** For a player who is back, and whose trade was ended by their going or by a restart. */
export function tellMissedEnd(player: Thing): void {
  if (!player.find(Trader)?.state.awaitsOutcome) return;
  player.tell(outcomeSays.offWhileAway());
  removePane(player);
  noteOutcomeTold(player);
}

/** Lines meant for a trade that has just been called off may land in the next, so that counts as a surprise. */
export function lastLetDown(player: Thing): number | undefined {
  return player.world.use(LetDowns).get(player.id);
}

export function mustWait(host: Thing, guest: Thing): boolean {
  return host.world.use(Respites).has(pairOf(host, guest));
}

export function endRespites(world: World): void {
  const respites = world.use(Respites);
  for (const [pair, until] of respites)
    if (until <= world.tick) world.journal.put(respites, pair, undefined);
  const letDowns = world.use(LetDowns);
  for (const [id, since] of letDowns)
    if (since + world.ticksIn(RESPITE_MS) <= world.tick) world.journal.put(letDowns, id, undefined);
}

function pairOf(host: Thing, guest: Thing): string {
  return `${host.id} ${guest.id}`;
}
