import { link, type Message, type Thing, text } from "hearthwild";
import { stakeInWords } from "./entries.ts";
import type { Telling } from "./obstacles.ts";
import { confirmCommand, showPane } from "./trade-pane.ts";
import { inviteSays, dealSays as says, stakeSays } from "./trade-sentences.ts";
import { numberNewDeal } from "./trader.ts";
import { amend, isEmpty, membersOf, sidesFor, type Trade } from "./trades.ts";

/** Shows one player both sides, and what they can do next. */
export function showDeal(trade: Trade, viewer: Thing): void {
  for (const line of linesFor(trade, viewer)) viewer.tell(line);
  showPane(viewer);
}

/** Tells both what has happened to the deal, and shows it to them as a new one. */
export function announceChange(trade: Trade, news: readonly Telling[], author?: Thing): void {
  const wasConfirmed = trade.host.hasConfirmed || trade.guest.hasConfirmed;
  renewDeal(trade, author);
  for (const { player } of membersOf(trade)) {
    for (const telling of news) player.tell(telling(player));
    if (wasConfirmed) player.tell(stakeSays.cleared());
    showDeal(trade, player);
  }
}

/** No confirmation of an earlier deal counts for this one, whether it has arrived or is on its way. */
export function renewDeal(trade: Trade, author?: Thing): void {
  const { tick } = trade.room.world;
  for (const side of membersOf(trade)) {
    numberNewDeal(side.player);
    amend(side, { hasConfirmed: false });
    if (side.player !== author) amend(side, { surprisedAt: tick, askedAt: undefined });
  }
}

function linesFor(trade: Trade, viewer: Thing): Message[] {
  const [own, other] = sidesFor(trade, viewer);
  const { player } = other;
  if (isEmpty(trade)) return [trade.isOpen ? says.empty() : inviteSays.waiting({ player })];
  const given = says.youGive({ stake: stakeInWords(viewer, own.things.keys(), own.gold) });
  if (!trade.isOpen) return [given, inviteSays.waiting({ player })];
  const stake = stakeInWords(viewer, other.things.keys(), other.gold);
  const both = [given, says.youGet({ player, stake })];
  if (own.hasConfirmed) return [...both, says.youHaveConfirmed({ player })];
  const [confirm, cancel] = [link(confirmCommand(viewer)), link("trade cancel")];
  const next = says.toAgree({ confirm, cancel });
  return [...both, other.hasConfirmed ? text`${says.hasConfirmed({ player })} ${next}` : next];
}
