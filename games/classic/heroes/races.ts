import type { Stat } from "hearthwild";
import { darkvision } from "hearthwild/kits";
import { armor, recovery } from "hearthwild/rpg";
import { attributes } from "./attributes.ts";

const { strength, dexterity, constitution, intelligence, wisdom, charisma } = attributes;

export interface Race {
  readonly blurb: string;
  readonly bonuses: readonly (readonly [Stat, number])[];
}

export const RACES = {
  human: {
    blurb: "At home anywhere, and quick to mend.",
    bonuses: [
      [strength, 1],
      [charisma, 1],
      [recovery, 25],
    ],
  },
  elf: {
    blurb: "Long-lived, light-footed and a little frail.",
    bonuses: [
      [dexterity, 2],
      [intelligence, 2],
      [constitution, -1],
      [darkvision, 1],
    ],
  },
  dwarf: {
    blurb: "Hard to hurt, and harder to charm.",
    bonuses: [
      [constitution, 2],
      [wisdom, 2],
      [charisma, -1],
      [darkvision, 2],
    ],
  },
  halfling: {
    blurb: "A small target with a winning smile.",
    bonuses: [
      [charisma, 2],
      [armor, 1],
      [strength, -1],
    ],
  },
} as const satisfies Record<string, Race>;

export type RaceName = keyof typeof RACES;
export const RACE_NAMES = Object.keys(RACES) as RaceName[];
