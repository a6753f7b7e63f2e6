import { create, defineGame, type Game, provide } from "hearthwild";
import { basic } from "hearthwild/basic";
import { PostLimits, post } from "hearthwild/kits";
import { giveSilver, silverwork } from "../simulation/silver.ts";

const PLENTY = 100_000;

/** The game whose servers are killed. */
const errands: Game = defineGame({
  name: "errands",
  uses: [basic, post, silverwork],
  provides: [
    provide(PostLimits, { letters: PLENTY, lettersFromOne: PLENTY, writingsPerMinute: PLENTY }),
  ],
  kinds: {
    thimble: { is: "item", name: "a thimble" },
    satchel: {
      is: "item",
      name: "a satchel",
      behaviors: { container: {} },
      contents: [{ kind: "thimble" }],
    },
  },
  async createPlayer(...context) {
    const setUp = await basic.createPlayer?.(...context);
    return (player) => {
      setUp?.(player);
      if (player.name === "Pia") create("satchel", player);
      if (player.name === "Sal") giveSilver(player);
    };
  },
});

export default errands;
