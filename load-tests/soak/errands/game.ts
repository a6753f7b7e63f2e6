import { create, defineGame, type Game, provide } from "hearthwild";
import { basic } from "hearthwild/basic";
import { PostLimits, post } from "hearthwild/kits";

const PLENTY = 100_000;

/** By name, the kinds that those who run errands start with. */
const OUTFITS: Readonly<Record<string, readonly string[]>> = { Pia: ["satchel"] };

/** The game whose servers are killed. */
const errands: Game = defineGame({
  name: "errands",
  uses: [basic, post],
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
      for (const kind of OUTFITS[player.name] ?? []) create(kind, player);
    };
  },
});

export default errands;
