import {
  createGold,
  goldOf,
  leaveCorpse,
  type Outcomes,
  standardOutcomes,
  takeGold,
} from "hearthwild/rpg";
import { gainExperience } from "./advancement/levels.ts";

const SHARE_OF_GOLD_LEFT = 1 / 5;

export const outcomes: Outcomes = {
  ...standardOutcomes,
  reward: gainExperience,
  penalize(player) {
    const gold = Math.floor(goldOf(player) * SHARE_OF_GOLD_LEFT);
    if (gold === 0) return;
    takeGold(player, gold);
    leaveCorpse(player, [createGold(gold, player)]);
    player.tell(`You keep your gear, but ${gold} gold lies where you fell.`);
  },
};
