import { Player, type Thing } from "hearthwild";
import { dealNumberOf } from "../../../server/rulesets/rpg/trading/trader.ts";
import { invitationsTo, isEmpty, tradeOf } from "../../../server/rulesets/rpg/trading/trades.ts";
import type { Dice } from "./dice.ts";

/** Such a player should mostly keep at it, or no trade would ever come to its swap. */
export function isBargaining(actor: Thing): boolean {
  return tradeOf(actor)?.isOpen === true || invitationsTo(actor).length > 0;
}

/** The next step of a trade, or now and then a change of mind. */
export function tradingLine(dice: Dice, actor: Thing | undefined): string {
  if (!actor) return "trade";
  const held = dice.pick(actor.children)?.name.split(" ").at(-1) ?? "relic";
  const stake = dice.pick([held, held, "all", "2 gold"]);
  const trade = tradeOf(actor);
  if (trade?.isOpen)
    return dice.weighted([
      [isEmpty(trade) ? 0 : 20, `trade confirm ${dealNumberOf(actor)}`],
      [3, `trade add ${stake}`],
      [1, dice.pick([`trade remove ${stake}`, "trade confirm", "trade cancel"]) ?? "trade"],
    ]);
  const others = actor.parent?.children.filter((each) => each.has(Player) && each.isPlayed) ?? [];
  const partner = invitationsTo(actor)[0]?.host.player ?? dice.pick(others);
  return `trade ${stake} with ${partner?.name}`;
}
