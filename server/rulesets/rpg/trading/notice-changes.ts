import {
  Altered,
  Commanding,
  Connected,
  Destroyed,
  type Listen,
  Moved,
  type Thing,
  Ticked,
  Used,
} from "hearthwild";
import { Attacked } from "../combat/combat-events.ts";
import { Died } from "../death/death-events.ts";
import { GoldChanged } from "../money/purse.ts";
import { callOff, endRespites, tellMissedEnd } from "./ending.ts";
import { about } from "./obstacles.ts";
import { review } from "./review.ts";
import { showDeal } from "./show-deal.ts";
import { showPane } from "./trade-pane.ts";
import { obstacleSays } from "./trade-sentences.ts";
import { allTrades, amend, membersOf, tradeAround, tradeOf, withContents } from "./trades.ts";

/** Most changes are told in the turn that makes them. The next tick finds the rest, and so does a confirmation. */
export function noticeChanges(on: Listen): void {
  on(Ticked, ({ world }) => {
    for (const { host } of allTrades(world)) review(host.player);
    endRespites(world);
  });
  on(Commanding, ({ actor }) => reviewAround(actor));
  on(Moved, ({ thing, from }) => [thing, from].forEach(reviewAround));
  on(Altered, ({ thing }) => reviewAround(thing));
  on(Destroyed, ({ thing }) => reviewAround(thing));
  on(GoldChanged, ({ thing }) => reviewAround(thing));
  on(Attacked, ({ attacker, target }) => [attacker, target].forEach(reviewAround));
  on(Used, ({ item, target }) => [item, target].forEach(countAsChanged));
  on(Died, ({ victim: player }) => {
    const trade = tradeOf(player);
    if (trade) callOff(trade, about(player, obstacleSays.youDied(), obstacleSays.died({ player })));
  });
  on(Connected, ({ player }) => {
    const trade = review(player);
    if (trade) showDeal(trade, player);
    else tellMissedEnd(player);
  });
}

/** What a use has spent may be noted anywhere, and not on the item. */
function countAsChanged(thing: Thing | undefined): void {
  const trade = tradeAround(thing);
  if (!thing || !trade) return;
  for (const side of membersOf(trade)) {
    const item = [...side.things.keys()].find((each) => withContents(each).includes(thing));
    if (item) amend(side, { things: new Map(side.things).set(item, () => true) });
  }
  reviewAround(thing);
}

function reviewAround(thing: Thing | undefined): void {
  const host = tradeAround(thing)?.host.player;
  host?.world.beforeTurnEnds(host, reviewLast);
}

/** Gold that was counted out and not given goes back into its purse as the turn ends, and that comes first. */
function reviewLast(host: Thing): void {
  host.world.beforeTurnEnds(host, reviewAndRedraw);
}

function reviewAndRedraw(host: Thing): void {
  const trade = review(host);
  if (trade) for (const { player } of membersOf(trade)) showPane(player);
}
