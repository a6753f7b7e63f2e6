import type { Module } from "hearthwild";
import { noteConnections } from "./body/awaiting-login.ts";
import { Combatant } from "./body/combatant.ts";
import { effects } from "./body/effects.ts";
import { Fighting } from "./body/fighting.ts";
import { Spent } from "./body/pools.ts";
import { restCommands } from "./body/rest-commands.ts";
import { Resting } from "./body/resting.ts";
import { stats } from "./body/stats.ts";
import { showVitals } from "./body/vitals.ts";
import { combatCommands } from "./combat/combat-commands.ts";
import { manageCombat } from "./combat/combat-manager.ts";
import { Cooldowns } from "./combat/cooldowns.ts";
import { Corpse, corpseKind } from "./death/corpse.ts";
import { Loot } from "./death/loot.ts";
import { loot } from "./death/loot-command.ts";
import { noteRespawnRooms } from "./death/outcomes.ts";
import { appraiseOnLook } from "./items/appraise.ts";
import { Consumable, consumeCommands } from "./items/consumable.ts";
import { Armor, Weapon } from "./items/weapons-and-armor.ts";
import { goldKind, Money } from "./money/gold-heap.ts";
import { aroundGold, gold, handleGold } from "./money/handling-gold.ts";
import { Purse } from "./money/purse.ts";
import { Shop, Stocked } from "./shops/shop.ts";
import { shopCommands } from "./shops/shop-commands.ts";
import { shopkeeper } from "./shops/shopkeeper.ts";
import { aggressive, prowl } from "./triggers/aggressive.ts";
import { autospell } from "./triggers/autospell.ts";
import { rewardAndHarmHandlers } from "./triggers/reward-and-harm.ts";
import { triggers } from "./triggers/triggers.ts";

const FIGHTING_HELP = [
  "First `consider FOE`, then `kill FOE`. You strike once a round by yourself, with whatever you wield, until one of you falls or gets away. The numbers in brackets are the health that is left.",
  "You cannot walk out of a fight, and closing your connection leaves your body in it. Your way out is to `flee`. Afterwards, `loot` the fallen and `rest`. If you die, you wake somewhere safe.",
].join("\n\n");

const SHOP_BUILDING_HELP = `A shopkeeper, who sells the kinds in her stock at their value:
  \`@kind pie food a plum pie\`
  \`@set kind pie value = 3\`
  \`@set marta shop.stock = [pie]\`
  \`@bind marta arriving shopkeeper\`
  \`list\``;

const combat: Module = {
  stats,
  effects,
  behaviors: [Combatant, Spent, Resting, Fighting, Cooldowns, Loot, Corpse],
  around: aroundGold,
  commands: [...combatCommands, loot, ...restCommands],
  helpTopics: [{ name: "fighting", text: FIGHTING_HELP }],
  kinds: { corpse: corpseKind },
  listen(on) {
    noteConnections(on);
    noteRespawnRooms(on);
    manageCombat(on);
    showVitals(on);
    prowl(on);
  },
};

const items: Module = {
  behaviors: [Weapon, Armor, Consumable],
  commands: consumeCommands,
  kinds: {
    weapon: { is: "item", abstract: true, behaviors: { wearable: { slot: "wield" }, weapon: {} } },
    armor: { is: "item", abstract: true, behaviors: { wearable: { slot: "body" }, armor: {} } },
    food: { is: "item", abstract: true, behaviors: { consumable: { verb: "eat" } } },
    potion: { is: "item", abstract: true, behaviors: { consumable: { verb: "drink" } } },
  },
  listen: appraiseOnLook,
};

const trade: Module = {
  behaviors: [Purse, Money, Shop, Stocked],
  commands: [gold, ...shopCommands],
  helpTopics: [{ name: "building", role: "builder", continues: true, text: SHOP_BUILDING_HELP }],
  attributes: { value: { type: "integer", min: 0, max: 999_999_999 } },
  kinds: { gold: goldKind },
  listen: handleGold,
};

/** Fighting, loot, money and shops. A game lists it in its `uses`. */
export const rpg: Module = {
  uses: [combat, items, trade],
  triggers,
  handlers: [...rewardAndHarmHandlers, aggressive, autospell, shopkeeper],
  kinds: {
    player: {
      is: "human",
      name: "a traveller",
      behaviors: { combatant: { health: 20, damage: "1d3" }, purse: {} },
    },
  },
};
