import { defineGame, type Game, provide } from "hearthwild";
import { addGold, OutcomeHandler, rpg, trading } from "hearthwild/rpg";
import { outcomes, penaltySays } from "./outcomes.ts";
import { Progress, progressSays, score } from "./progress.ts";

/** The smallest complete game: one behavior, one command, what winning and losing mean, and a world. */
export const basic: Game = defineGame({
  name: "basic",
  title: "Hearthwild",
  welcome: "A small place to begin. Once you are in, `help` lists what you can do.",
  world: new URL("world", import.meta.url),
  uses: [rpg, trading],
  behaviors: [Progress],
  commands: [score],
  sentences: [progressSays, penaltySays],
  provides: [provide(OutcomeHandler, outcomes)],
  kinds: {
    player: {
      is: "human",
      // Not for players: each character bears its player's chosen name.
      name: "a traveller",
      behaviors: {
        combatant: { health: 24, accuracy: 5, damage: "1d4+1" },
        purse: {},
        progress: {},
      },
    },
  },
  // A game that asks questions awaits `dialog.ask` before it returns.
  createPlayer: async () => (player) => addGold(player, 10),
});

export default basic;
