import { defineBehavior, type Thing, z } from "hearthwild";

/** All that is saved of trading, on each player who has begun a trade. */
export const Trader = defineBehavior({
  name: "hearthwild.trader",
  internal: true,
  keptFromDrafts: true,
  state: {
    /** Counts the deals that they have been shown, so that no number comes twice, even after a crash. */
    deals: z.int().default(0),
    /** They were shown a trade, and have not been told of its end. */
    awaitsOutcome: z.boolean().default(false),
  },
});

/** The number of the deal that a player was last shown. */
export function dealNumberOf(player: Thing): number {
  return player.find(Trader)?.state.deals ?? 0;
}

export function numberNewDeal(player: Thing): void {
  const trader = player.find(Trader) ?? player.attach(Trader, {});
  trader.update({ deals: trader.state.deals + 1, awaitsOutcome: true });
}

export function noteOutcomeTold(player: Thing): void {
  player.find(Trader)?.update({ awaitsOutcome: false });
}
