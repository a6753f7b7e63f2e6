import type { AttributeName } from "./attributes.ts";

export interface HeroClass {
  readonly blurb: string;
  /** The best roll goes to the first of these. That one also grows with levels. */
  readonly priorities: readonly [AttributeName, ...AttributeName[]];
  /** What each level brings. */
  readonly gains: Readonly<Record<"health" | "mana" | "stamina" | "accuracy", number>>;
}

export const CLASSES = {
  warrior: {
    blurb: "Hits hard and stays standing. The easiest start.",
    priorities: ["strength", "constitution", "dexterity", "wisdom", "charisma", "intelligence"],
    gains: { health: 8, mana: 0, stamina: 3, accuracy: 1 },
  },
  rogue: {
    blurb: "Strikes first, poisons the blade, and is seldom where the blow lands.",
    priorities: ["dexterity", "strength", "constitution", "charisma", "intelligence", "wisdom"],
    gains: { health: 6, mana: 0, stamina: 4, accuracy: 0.75 },
  },
  mage: {
    blurb: "Fragile, with spells that never miss.",
    priorities: ["intelligence", "constitution", "dexterity", "wisdom", "charisma", "strength"],
    gains: { health: 5, mana: 5, stamina: 0, accuracy: 0.5 },
  },
  cleric: {
    blurb: "Heals, blesses, and holds their own in a fight.",
    priorities: ["wisdom", "constitution", "strength", "dexterity", "charisma", "intelligence"],
    gains: { health: 6, mana: 4, stamina: 0, accuracy: 0.75 },
  },
} as const satisfies Record<string, HeroClass>;

export type ClassName = keyof typeof CLASSES;
export const CLASS_NAMES = Object.keys(CLASSES) as ClassName[];
