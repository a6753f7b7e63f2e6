import type { CircleMobile } from "../read/mobile.ts";
import { clamp } from "./conversion.ts";

/** Classic's attributes, by their names in an E mobile. */
export const ATTRIBUTES = {
  str: "strength",
  int: "intelligence",
  wis: "wisdom",
  dex: "dexterity",
  con: "constitution",
  cha: "charisma",
} as const;

type Ability = keyof typeof ATTRIBUTES;

const [LOWEST, USUAL, HIGHEST] = [3, 11, 25];

// What Circle adds for each score from 3 to 25.
const HIT_BY_STRENGTH = [-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 4, 4, 5, 6, 7];
const DAMAGE_BY_STRENGTH = [
  -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14,
];
const ARMOR_BY_DEXTERITY = [
  -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 5, 5, 5, 6, 6,
];

/** The attributes that a mobile's file gives it. */
export function attributesOf(mobile: CircleMobile): Record<string, number> {
  const given = (Object.keys(ATTRIBUTES) as Ability[]).filter((name) => mobile.extended.has(name));
  return Object.fromEntries(given.map((name) => [ATTRIBUTES[name], scoreOf(mobile, name)]));
}

/** What to add to a mobile's numbers: what Circle gives for its scores, less what Classic will. */
export function adjustmentsOf(
  mobile: CircleMobile,
): Record<"accuracy" | "armor" | "damage" | "health", number> {
  const inCircle = (table: readonly number[], name: Ability): number =>
    table[scoreOf(mobile, name) - LOWEST] ?? 0;
  const inClassic = (name: Ability): number => Math.floor((scoreOf(mobile, name) - 10) / 2);
  const wits = (name: Ability): number => Math.trunc((scoreOf(mobile, name) - 13) / 1.5);
  return {
    accuracy: inCircle(HIT_BY_STRENGTH, "str") + wits("int") + wits("wis") - inClassic("dex"),
    armor: inCircle(ARMOR_BY_DEXTERITY, "dex") - inClassic("dex"),
    damage: inCircle(DAMAGE_BY_STRENGTH, "str") - inClassic("str"),
    health: -inClassic("con") * clamp(mobile.level, 0, 1000),
  };
}

function scoreOf({ extended }: CircleMobile, name: Ability): number {
  const score = extended.get(name) ?? USUAL;
  return clamp(Math.trunc(score) || LOWEST, LOWEST, HIGHEST);
}
