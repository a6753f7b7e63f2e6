import type { Thing } from "hearthwild";
import type { ClassName } from "../heroes/classes.ts";
import { Hero } from "../heroes/hero.ts";
import type { Ability } from "./ability.ts";
import { rogueFeats, warriorFeats } from "./feats.ts";
import { clericPrayers } from "./prayers.ts";
import { mageSpells } from "./spells.ts";

export const ABILITIES: Readonly<Record<ClassName, readonly Ability[]>> = {
  warrior: warriorFeats,
  rogue: rogueFeats,
  mage: mageSpells,
  cleric: clericPrayers,
};

/** Those of their class, whether or not they have the level yet. */
export function abilitiesOf(player: Thing): readonly Ability[] {
  return ABILITIES[player.require(Hero).state.class];
}
