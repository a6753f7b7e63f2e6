import { type Thing, tryDeed } from "hearthwild";
import { addGold, goldOf, Money, Purse, takeGold } from "hearthwild/rpg";

/** Circle counts gold in 32 bits. */
const MOST_GOLD = 2_140_000_000;

/** What is in the purse of a player or a mobile, with any coins that it has just been handed. */
export function goldHeldBy(character: Thing): number {
  return heapsOn(character).reduce((sum, heap) => sum + amountIn(heap), goldOf(character));
}

/** Gives gold, or takes what there is. It never refuses, and does nothing across the edge of a draft. */
export function changeGold(character: Thing, by: number): void {
  tryDeed(character.world, () => {
    pocketCoins(character);
    const held = goldOf(character);
    const change = Math.trunc(by) || 0;
    if (change < 0) takeGold(character, Math.min(held, -change));
    else if (held < MOST_GOLD) addGold(character, Math.min(MOST_GOLD - held, change));
  });
}

/** Puts the heaps that a character carries into its purse. It may refuse, as `addGold` does. */
export function pocketCoins(character: Thing): void {
  if (!character.has(Purse)) character.attach(Purse, {});
  for (const heap of heapsOn(character)) {
    addGold(character, amountIn(heap));
    heap.destroy();
  }
}

/** One that a zone puts there stays a heap, or each reset would bring another. */
function heapsOn(character: Thing): Thing[] {
  return character.children.filter((thing) => thing.has(Money) && thing.origin === undefined);
}

function amountIn(heap: Thing): number {
  return heap.require(Money).state.amount;
}
