import { announce, type Message, type TextPiece, type Thing } from "hearthwild";
import { close } from "./ending.ts";
import { stakeInWords } from "./entries.ts";
import { READING_MS } from "./limits.ts";
import { announceChange, showDeal } from "./show-deal.ts";
import { swap } from "./swap.ts";
import { outcomeSays as says } from "./trade-sentences.ts";
import { dealNumberOf } from "./trader.ts";
import { amend, isEmpty, type Side, sidesFor, type Trade } from "./trades.ts";

/** Confirms a trade that has just been reviewed. `number` is that of the deal which the actor means, if they gave one. */
export function confirm(trade: Trade, actor: Thing, number: number | undefined): void {
  const [own, other] = sidesFor(trade, actor);
  const isDue = trade.isOpen && !isEmpty(trade) && !own.hasConfirmed;
  const doubt = isDue ? doubtOf(own, number) : undefined;
  if (doubt) actor.tell(doubt);
  if (doubt || !isDue) showDeal(trade, actor);
  else if (other.hasConfirmed) conclude(trade);
  else {
    amend(own, { hasConfirmed: true });
    for (const { player } of [own, other]) showDeal(trade, player);
  }
}

/** Notes that a player has had the deal shown to them by a command of their own. */
export function noteAsked(side: Side): void {
  amend(side, { askedAt: side.askedAt ?? side.player.world.tick });
}

/**
 * Might this confirmation have been meant for another deal? One without a number could have been
 * on its way for any length of time, so after a surprise it counts only if its player has asked to see this deal.
 */
function doubtOf({ player, surprisedAt, askedAt }: Side, number?: number): Message | undefined {
  const { world } = player;
  const hasRead = (since = world.tick): boolean => world.tick >= since + world.ticksIn(READING_MS);
  if (number !== undefined && number !== dealNumberOf(player)) return says.outdated();
  if (surprisedAt === undefined) return undefined;
  if (!hasRead(surprisedAt)) return says.tooFresh();
  return number !== undefined || hasRead(askedAt) ? undefined : says.byNumber();
}

function conclude(trade: Trade): void {
  const [host, guest] = [trade.host.player, trade.guest.player];
  const hindrance = swap(trade, () => {
    close(trade);
    for (const reader of [host, guest]) reader.tell(receipt(trade, reader));
    const seen = says.seen({ player: host, partner: guest });
    announce(trade.room, seen, { about: host, except: [host, guest] });
  });
  if (hindrance) announceChange(trade, [() => says.stopped(), ...hindrance]);
}

function receipt(trade: Trade, reader: Thing): Message {
  const [own, other] = sidesFor(trade, reader);
  const inWords = ({ things, gold }: Side): TextPiece => stakeInWords(reader, things.keys(), gold);
  return says.done({ given: inWords(own), player: other.player, gotten: inWords(other) });
}
