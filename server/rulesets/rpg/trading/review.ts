import { canSee, nameFor, series, type Thing } from "hearthwild";
import { goldOf } from "../money/purse.ts";
import { callOff } from "./ending.ts";
import { IDLE_MINUTES } from "./limits.ts";
import { about, obstacleTo, snubBetween, type Telling } from "./obstacles.ts";
import { announceChange } from "./show-deal.ts";
import { obstacleSays, stakeSays as says } from "./trade-sentences.ts";
import { amend, type Side, sidesFor, type Trade, tradeOf, withinLimits } from "./trades.ts";
import { watch } from "./watching.ts";

/**
 * Holds a player's trade against the world as it now is. It ends one that cannot go on, and tells
 * both of whatever is no longer as they were shown it.
 * @returns the trade, if it still stands.
 */
export function review(player: Thing): Trade | undefined {
  const trade = tradeOf(player);
  if (!trade) return undefined;
  const end = whyOver(trade);
  if (end) {
    callOff(trade, end);
    return undefined;
  }
  const news = [trade.host, trade.guest].flatMap((side) => [
    ...reviewThings(trade, side),
    ...reviewGold(side),
    ...reviewName(trade, side),
  ]);
  if (news.length > 0) announceChange(trade, news);
  return trade;
}

function whyOver({ room, host, guest, isOpen, endsAt }: Trade): Telling | undefined {
  const obstacle =
    obstacleTo(host.player, guest.player, room) ??
    (isOpen ? snubBetween(host.player, guest.player) : undefined);
  if (obstacle || room.world.tick < endsAt) return obstacle;
  return () => (isOpen ? obstacleSays.idle({ minutes: IDLE_MINUTES }) : obstacleSays.unanswered());
}

function reviewThings(trade: Trade, side: Side): Telling[] {
  const isAtHand = (item: Thing): boolean =>
    item.exists &&
    item.parent === side.player &&
    [trade.host, trade.guest].every(({ player }) => canSee(player, item));
  const offered = [...side.things.keys()];
  const kept = withinLimits(offered.filter(isAtHand));
  const gone = offered.filter((item) => !kept.includes(item));
  const altered = kept.filter((item) => side.things.get(item)?.());
  if (gone.length + altered.length === 0) return [];
  amend(side, { things: new Map(kept.map((item) => [item, watch(trade, item)])) });
  return [
    ...(gone.length > 0 ? [() => says.gone({ things: series(gone) })] : []),
    ...(altered.length > 0 ? [() => says.altered({ things: series(altered) })] : []),
  ];
}

function reviewGold(side: Side): Telling[] {
  const { player } = side;
  const gold = goldOf(player);
  if (gold >= side.gold) return [];
  amend(side, { gold });
  return [about(player, says.yourPurse({ gold }), says.theirPurse({ player, gold }))];
}

function reviewName(trade: Trade, side: Side): Telling[] {
  const [, { player: partner }] = sidesFor(trade, side.player);
  const partnerName = nameFor(side.player, partner);
  if (partnerName === side.partnerName) return [];
  amend(side, { partnerName });
  return [() => says.altered({ things: partner })];
}
