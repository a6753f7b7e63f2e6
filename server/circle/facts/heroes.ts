import { defineService, type Thing } from "hearthwild";
import { OutcomeHandler } from "hearthwild/rpg";

/** What an imported world asks of the game about a player's character. */
export interface Heroes {
  /** The nearest of Circle's four classes. */
  classOf(player: Thing): "Magic User" | "Cleric" | "Thief" | "Warrior";
  experienceOf(player: Thing): number;
  /** Gives or takes points, which are on Circle's scale. */
  addExperience(player: Thing, points: number): void;
}

/** A game that has classes or experience provides this, so that scripts and guilds can see them. */
export const Heroes = defineService<Heroes>((world) => ({
  classOf: () => "Warrior",
  experienceOf: () => 0,
  addExperience(player, points) {
    if (points > 0) world.use(OutcomeHandler).reward(player, points);
  },
}));
