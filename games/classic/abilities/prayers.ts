import { effectsOn, endEffect, refuse } from "hearthwild";
import { blessed, COMBAT_CHANNEL, health, restorePool, roll } from "hearthwild/rpg";
import { bonusOf } from "../heroes/attributes.ts";
import { mana } from "../heroes/derived-stats.ts";
import { type Ability, bestow, blast, perform, type Use } from "./ability.ts";
import { weakness } from "./effects.ts";

function grace({ user }: Use, dice: string): number {
  return Math.max(1, roll(user.world.random, dice) + bonusOf(user, "wisdom"));
}

export const clericPrayers: readonly Ability[] = [
  {
    name: "smite",
    inCircle: "harm",
    help: "Strikes a foe with a light that never misses.",
    level: 1,
    cost: [4, mana],
    rounds: 2,
    aim: "foe",
    use: (use) => blast(use, { verb: "smite", damage: grace(use, `1d${3 + use.level}`) }),
  },
  {
    name: "mend",
    inCircle: "cure light",
    help: "Heals you or a friend.",
    level: 1,
    cost: [5, mana],
    aim: "ally",
    use(use) {
      const healed = restorePool(use.target, health, grace(use, `1d8+${use.level}`));
      if (healed === 0) refuse("There is nothing to mend.");
      perform(use, "mend");
      use.target.tell(`You regain ${healed} health.`, COMBAT_CHANNEL);
    },
  },
  {
    name: "bless",
    inCircle: "bless",
    help: "Adds to your accuracy and armor or a friend's, for five minutes.",
    level: 2,
    cost: [5, mana],
    aim: "ally",
    use: (use) => bestow(use, "bless", blessed),
  },
  {
    name: "weaken",
    inCircle: "curse",
    help: "Takes the force out of a foe's blows, more as you gain levels.",
    level: 4,
    cost: [7, mana],
    aim: "foe",
    use: (use) => bestow(use, "weaken", weakness, { power: Math.ceil(use.level / 3) }),
  },
  {
    name: "cleanse",
    inCircle: "remove poison",
    help: "Ends every harmful effect on you or a friend.",
    level: 5,
    cost: [6, mana],
    aim: "ally",
    use(use) {
      const ills = effectsOn(use.target).filter(({ effect }) => effect.harmful);
      if (ills.length === 0) refuse("There is nothing to cleanse.");
      perform(use, "cleanse");
      for (const { effect } of ills) endEffect(use.target, effect);
    },
  },
];
