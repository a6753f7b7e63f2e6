import type { Heroes } from "hearthwild/circle";
import { lessonsFor } from "./abilities/practice.ts";
import { gainExperience } from "./advancement/levels.ts";
import { Hero } from "./heroes/hero.ts";

const CLASSES = {
  warrior: "Warrior",
  rogue: "Thief",
  mage: "Magic User",
  cleric: "Cleric",
} as const;

/** Circle's second level takes about 2,000 points, and ours 100. */
const CIRCLE_POINTS_IN_ONE = 20;

/** How an imported world sees Classic's characters. */
export const circleHeroes: Heroes = {
  classOf: (player) => CLASSES[player.require(Hero).state.class],
  experienceOf: (player) => player.require(Hero).state.experience * CIRCLE_POINTS_IN_ONE,
  lessonsFor,
  addExperience(player, points) {
    const hero = player.require(Hero);
    const ours = Math.ceil(points / CIRCLE_POINTS_IN_ONE);
    if (ours > 0) gainExperience(player, ours);
    else hero.update({ experience: Math.max(0, hero.state.experience + ours) });
  },
};
