import { defineBehavior, Modifying, PRIORITY, plus, type Thing, wornBy, z } from "hearthwild";
import { Combatant, DEFAULT_VERB, profileOf } from "../body/combatant.ts";
import { accuracy, armor } from "../body/stats.ts";
import { type Dice, dice } from "../dice/dice.ts";

/** Whoever wields its Thing strikes with these dice and this verb. */
export const Weapon = defineBehavior({
  name: "weapon",
  wholeOnly: true,
  summary: "Its wielder strikes with it",
  state: {
    damage: dice.default("1d4").describe("Dice for one blow"),
    verb: z.string().min(1).default(DEFAULT_VERB).describe('Its blow, as in "you slash"'),
    accuracy: z.int().default(0).describe("Added to its wielder's accuracy"),
  },
  listen(on) {
    on(Modifying, ({ thing, state }, { subject, add }) => {
      if (subject !== thing && state.accuracy !== 0)
        add(thing, plus(accuracy, state.accuracy, PRIORITY.equipment));
    });
  },
});

/** Adds to the armor class of whoever wears its Thing. */
export const Armor = defineBehavior({
  name: "armor",
  wholeOnly: true,
  summary: "Makes its wearer harder to hit",
  state: {
    bonus: z.number().default(1).describe("Added to its wearer's armor class. Fractions add up"),
  },
  listen(on) {
    on(Modifying, ({ thing, state }, { subject, add }) => {
      if (subject !== thing) add(thing, plus(armor, state.bonus, PRIORITY.equipment));
    });
  },
});

/** What a fighter strikes with: the weapon in the slot `wield`, else any that is worn, else its own body. */
export function armsOf(fighter: Thing): { readonly damage: Dice; readonly verb: string } {
  const worn = wornBy(fighter);
  const weapon = [worn.get("wield"), ...worn.values()].find((item) => item?.has(Weapon));
  return (
    weapon?.find(Weapon)?.state ?? {
      damage: profileOf(fighter).damage,
      verb: fighter.find(Combatant)?.state.verb ?? DEFAULT_VERB,
    }
  );
}
