// The public API of `hearthwild/rpg`. Every export is a promise, so a game gets what it needs and no more.

export { Combatant, type Profile, profileOf } from "./body/combatant.ts";
export { blessed, boost, poison } from "./body/effects.ts";
export { isFighting, ROUND_TICKS, targetOf } from "./body/fighting.ts";
export { type Figure, Figures, standardFigures } from "./body/figures.ts";
export { drainPool, leftInPool, Pools, restorePool, restorePools } from "./body/pools.ts";
export { accuracy, armor, bargaining, damage, health, recovery } from "./body/stats.ts";
export { findFoe } from "./combat/combat-commands.ts";
export { Attacked, Attacking, type Clash, Damaged } from "./combat/combat-events.ts";
export { startCooldown, ticksUntilReady } from "./combat/cooldowns.ts";
export { engage, PlayersMayFight } from "./combat/engage.ts";
export { hurt } from "./combat/hurt.ts";
export { type Blow, type Resolve, Resolver } from "./combat/resolver.ts";
export { landBlow } from "./combat/strike.ts";
export { leaveCorpse } from "./death/corpse.ts";
export { Died } from "./death/death-events.ts";
export { Loot } from "./death/loot.ts";
export { Allies, OutcomeHandler, type Outcomes, standardOutcomes } from "./death/outcomes.ts";
export { type Dice, dice, roll } from "./dice/dice.ts";
export { Consumable } from "./items/consumable.ts";
export { Armor, armsOf, Weapon } from "./items/weapons-and-armor.ts";
export { createGold, Money } from "./money/gold-heap.ts";
export { addGold, goldOf, Purse, takeGold } from "./money/purse.ts";
export { COMBAT_CHANNEL, narrate, type Telling } from "./narration/narrate.ts";
export { rpg } from "./rpg-module.ts";
export { Shop } from "./shops/shop.ts";
export { Bought, Sold, type Trade } from "./shops/trade.ts";
export { trading } from "./trading-module.ts";
