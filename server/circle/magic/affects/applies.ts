import {
  applyEffect,
  defineEffect,
  type Effect,
  effectsOn,
  endEffect,
  plus,
  type Thing,
  wornBy,
} from "hearthwild";
import { Grants } from "./affected.ts";
import { AFFECTS } from "./effects.ts";
import { gameStat } from "./lasting.ts";
import { inHours } from "./lay.ts";

/** By what scripts call a number of Circle's, the stat that it is here. */
const STATS = {
  str: "strength",
  dex: "dexterity",
  int: "intelligence",
  wis: "wisdom",
  con: "constitution",
  cha: "charisma",
  maxmana: "mana",
  maxhit: "health",
  maxmove: "stamina",
  armor: "armor",
  hitroll: "accuracy",
  damroll: "damage",
};

/** Circle has these too, and they count for nothing here. */
const IDLE = /^(none|class|level|age|char_weight|char_height|gold|exp|saving_(petri|breath))$/;

/** As in Circle, less is better. */
const saves = defineEffect({ name: "altered-saves", duration: inHours(1), again: "replace" });

const BY_NAME = new Map<string, Effect>([
  ...Object.entries(STATS).map(([name, stat]) => [name, altering(stat)] as const),
  ...["para", "rod", "spell"].map((sort) => [`saving_${sort}`, saves] as const),
]);

export const ALTERATIONS: readonly Effect[] = [...new Set(BY_NAME.values())];

export function isApply(name: string): boolean {
  return BY_NAME.has(name) || IDLE.test(name);
}

/** Changes one of a character's numbers for a time, in place of any earlier change to it. */
export function alter(character: Thing, name: string, amount: number, hours: number): void {
  const effect = BY_NAME.get(name);
  // Circle's armor class falls as it gets better, and is in tenths of a point.
  const power = name === "armor" ? amount / -10 : amount;
  if (effect && power !== 0) applyEffect(character, effect, { power, duration: inHours(hours) });
}

/** Ends all that scripts have laid on a character, and nothing that spells have. */
export function endScriptedAffects(character: Thing): void {
  const affects: readonly Effect[] = Object.values(AFFECTS);
  for (const { effect, power } of effectsOn(character))
    if (ALTERATIONS.includes(effect) || (power === 0 && affects.includes(effect)))
      endEffect(character, effect);
}

/** What scripts and worn things add to the percent chance of a saving throw. */
export function savingBonusOf(character: Thing): number {
  const penalty = effectsOn(character).find(({ effect }) => effect === saves)?.power ?? 0;
  const worn = [...wornBy(character).values()].map((item) => item.find(Grants)?.state.saves ?? 0);
  return worn.reduce((sum, bonus) => sum + bonus, -penalty);
}

function altering(stat: string): Effect {
  return defineEffect({
    name: `altered-${stat}`,
    duration: inHours(1),
    again: "replace",
    modifiers: ({ power }) => [plus(gameStat(stat), power)],
  });
}
