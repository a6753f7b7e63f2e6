import { defineStat, type Listen, Modifying, PRIORITY, type Stat, type Thing } from "hearthwild";
import { alertness, lockpicking, sneaking } from "hearthwild/kits";
import {
  accuracy,
  armor,
  bargaining,
  Combatant,
  damage,
  health,
  profileOf,
  recovery,
} from "hearthwild/rpg";
import { type AttributeName, bonusOf } from "./attributes.ts";
import { CLASSES } from "./classes.ts";
import { Hero, levelOf } from "./hero.ts";

function grown(
  thing: Thing,
  pool: "health" | "mana" | "stamina",
  start: number,
): number | undefined {
  const hero = thing.find(Hero);
  return hero && start + CLASSES[hero.state.class].gains[pool] * levelOf(thing);
}

export const mana = defineStat({
  name: "mana",
  summary: "It pays for spells and prayers.",
  derive: (thing) => grown(thing, "mana", 10) ?? 0,
  min: 0,
});

export const stamina = defineStat({
  name: "stamina",
  summary: "It pays for feats of arms.",
  derive: (thing) => grown(thing, "stamina", 10) ?? 0,
  min: 0,
});

/** An attribute's bonus, and a rogue's training on top. */
function knack(thing: Thing, attribute: AttributeName, training: number): number {
  const isRogue = thing.find(Hero)?.state.class === "rogue";
  return bonusOf(thing, attribute) + (isRogue ? training + Math.floor(levelOf(thing) / 2) : 0);
}

/** The stronger a creature, the harder it is to slip past. */
function watchfulness(thing: Thing): number {
  if (thing.has(Hero)) return knack(thing, "wisdom", 2);
  return thing.has(Combatant) ? levelOf(thing) - 1 : 0;
}

export const derivedStats: readonly Stat[] = [
  { ...health, derive: (thing) => grown(thing, "health", 15) ?? profileOf(thing).health },
  mana,
  stamina,
  { ...sneaking, derive: (thing) => knack(thing, "dexterity", 4) },
  { ...lockpicking, derive: (thing) => knack(thing, "dexterity", 4) },
  { ...alertness, derive: watchfulness },
];

type Influence = (bonus: number, level: number) => number;

const directly: Influence = (bonus) => bonus;
const eachLevel: Influence = (bonus, level) => bonus * level;
const neverLess: Influence = (bonus, level) => Math.max(0, bonus) * level;

const INFLUENCES: readonly (readonly [AttributeName, Stat, Influence])[] = [
  ["strength", damage, directly],
  ["strength", stamina, neverLess],
  ["dexterity", accuracy, directly],
  ["dexterity", armor, directly],
  ["constitution", health, eachLevel],
  ["constitution", stamina, neverLess],
  ["intelligence", mana, neverLess],
  ["wisdom", mana, neverLess],
  ["wisdom", recovery, (bonus) => 10 * bonus],
  ["charisma", bargaining, (bonus) => 3 * bonus],
];

/** Attributes act as modifiers, so a ring of strength reaches damage, and `explain` shows how. */
export function applyAttributes(on: Listen): void {
  on(Modifying, ({ subject, add }) => {
    if (!subject.has(Combatant)) return;
    for (const [attribute, stat, influence] of INFLUENCES) {
      add(attribute, {
        stat,
        priority: PRIORITY.innate,
        apply: (value) => value + influence(bonusOf(subject, attribute), levelOf(subject)),
      });
    }
  });
}
