import { type Listen, Moved, type Thing, tryDeed } from "hearthwild";
import { Money } from "hearthwild/rpg";
import { pocketCoins } from "../facts/gold.ts";
import { MOBILE } from "../numbers/vnums.ts";
import { isImported } from "../numbers/zones.ts";

/** Coins that a mobile is handed go into its purse, once every script has had its look at them. */
export function pocketGifts(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (from && thing.has(Money) && to?.is(MOBILE) && isImported(to.world))
      to.world.beforeTurnEnds(to, pocket);
  });
}

function pocket(mobile: Thing): void {
  if (mobile.exists) tryDeed(mobile.world, () => void pocketCoins(mobile));
}
