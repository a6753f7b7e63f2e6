import { roll } from "hearthwild/rpg";
import { bonusOf } from "../heroes/attributes.ts";
import { mana } from "../heroes/derived-stats.ts";
import { type Ability, bestow, blast, type Use } from "./ability.ts";
import { chill, ward } from "./effects.ts";

function force({ user, level }: Use, dice: string): number {
  return roll(user.world.random, dice) + bonusOf(user, "intelligence") + Math.floor(level / 2);
}

export const mageSpells: readonly Ability[] = [
  {
    name: "spark",
    inCircle: "magic missile",
    help: "Scorches a foe, and never misses.",
    level: 1,
    cost: [4, mana],
    aim: "foe",
    use: (use) => blast(use, { verb: "scorch", damage: force(use, "1d6") }),
  },
  {
    name: "ward",
    inCircle: "armor",
    help: "Adds to your armor or a friend's, more as you gain levels. A new ward replaces one that is no stronger.",
    level: 1,
    cost: [5, mana],
    aim: "ally",
    use: (use) => bestow(use, "ward", ward, { power: Math.ceil(use.level / 3) }),
  },
  {
    name: "frost",
    inCircle: "chill touch",
    help: "Hurts a foe and chills them, which weakens their blows, up to three times.",
    level: 3,
    cost: [6, mana],
    aim: "foe",
    use: (use) => blast(use, { verb: "freeze", damage: force(use, "1d4"), effect: chill }),
  },
  {
    name: "fireball",
    inCircle: "fireball",
    help: "Burns a foe badly.",
    level: 6,
    cost: [14, mana],
    rounds: 3,
    aim: "foe",
    use: (use) => blast(use, { verb: "engulf", damage: force(use, "5d6") }),
  },
];
