import { defineService, type Thing } from "hearthwild";
import { OutcomeHandler } from "hearthwild/rpg";

/** Something that a guildmaster can teach. */
export interface Lesson {
  /** What the player types after `practice`, in lower case. */
  readonly name: string;
  /** What it would do for them, as in "+1 armor". */
  readonly gain: string;
  /** It takes no session of practice, since the game has its own limit. */
  readonly isFree?: boolean;
  /** Gives them the gain. */
  teach(): void;
}

/** What an imported world asks of the game about a player's character. */
export interface Heroes {
  /** The nearest of Circle's four classes. */
  classOf(player: Thing): "Magic User" | "Cleric" | "Thief" | "Warrior";
  /** Their points so far, on Circle's scale. */
  experienceOf(player: Thing): number;
  /** Gives or takes points, which are on Circle's scale. */
  addExperience(player: Thing, points: number): void;
  /** What they could practice now. */
  lessonsFor(player: Thing): readonly Lesson[];
}

/** Circle's classes, in the order of their numbers. */
// Not for players: these are the names that `Heroes` gives.
export const CLASSES = ["Magic User", "Cleric", "Thief", "Warrior"] as const;

/** A game that has classes or experience provides this, so that scripts and guilds can see them. */
export const Heroes = defineService<Heroes>((world) => ({
  classOf: () => "Warrior",
  experienceOf: () => 0,
  lessonsFor: () => [],
  addExperience(player, points) {
    if (points > 0) world.use(OutcomeHandler).reward(player, points);
  },
}));
