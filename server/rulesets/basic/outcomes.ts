import { defineSentences, isWorn } from "hearthwild";
import {
  createGold,
  goldOf,
  leaveCorpse,
  type Outcomes,
  standardOutcomes,
  takeGold,
} from "hearthwild/rpg";
import { gainExperience } from "./progress.ts";

export const penaltySays = defineSentences("basic.penalty", {
  dropped: "You keep what you were wearing. The rest lies where you fell.",
});

export const outcomes: Outcomes = {
  ...standardOutcomes,
  reward: gainExperience,
  penalize(player) {
    const gold = goldOf(player);
    takeGold(player, gold);
    if (gold > 0) createGold(gold, player);
    leaveCorpse(
      player,
      player.children.filter((item) => !isWorn(item)),
    );
    player.tell(penaltySays.dropped());
  },
};
