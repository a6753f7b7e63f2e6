import { defineStat, type Stat, statOf, type Thing } from "hearthwild";

function attribute(name: string, summary: string): Stat {
  return defineStat({ name, summary, initial: 10, min: 1, max: 30 });
}

export const attributes = {
  strength: attribute("strength", "It adds to your damage and stamina."),
  dexterity: attribute("dexterity", "It adds to your accuracy and armor."),
  constitution: attribute("constitution", "It adds to your health and stamina."),
  intelligence: attribute("intelligence", "It adds to your mana, and to a mage's spells."),
  wisdom: attribute("wisdom", "It adds to your mana and recovery, and to a cleric's prayers."),
  charisma: attribute("charisma", "It lowers prices in shops."),
};

export type AttributeName = keyof typeof attributes;

/** +1 for every two points above 10, and -1 for every two below. */
export function bonusOf(thing: Thing, name: AttributeName): number {
  return Math.floor((statOf(thing, attributes[name]) - 10) / 2);
}
