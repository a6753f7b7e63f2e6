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

/** Who changed a deal, and whether they only put more in. */
export interface Change {
  readonly author?: Thing;
  readonly isAddition?: boolean;
}

/** Tells both what has happened to the deal, and shows it to them as a new one. */
export function announceChange(trade: Trade, news: readonly Telling[], change: Change = {}): void {
  const wasConfirmed = trade.host.hasConfirmed || trade.guest.hasConfirmed;
  renewDeal(trade, change);
  for (const { player } of membersOf(trade)) {
    for (const telling of news) player.tell(telling(player));
    if (wasConfirmed) player.tell(stakeSays.cleared());
    showDeal(trade, player);
  }
}

/** Clears the confirmations. One that is on its way counts for the new deal only if that gives its sender all that the old one did. */
export function renewDeal(trade: Trade, { author, isAddition }: Change): void {
  const { tick } = trade.room.world;
  for (const side of membersOf(trade)) {
    numberNewDeal(side.player);
    amend(side, { hasConfirmed: false });
    const isSurprise = side.player !== author && (!isAddition || side.surprisedAt !== undefined);
    if (isSurprise) amend(side, { surprisedAt: tick, askedAt: undefined });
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
  const last = other.hasConfirmed ? text`${says.hasConfirmed({ player })} ${next}` : next;
  return own.things.size > 0 || own.gold > 0 ? [...both, last] : [...both, last, says.toAdd()];
}
