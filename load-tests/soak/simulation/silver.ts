import { create, type Module, type Thing } from "hearthwild";
import { crafting } from "hearthwild/kits";

/** By kind, what a piece weighs. No recipe changes the sum, so it holds only if each craft is whole or has not happened. */
export const SILVER: Readonly<Record<string, number>> = { nugget: 1, ingot: 2 };

/** What a character starts with, in nuggets. */
export const STARTING_SILVER = 6;

/** The `recipes` of a world file. */
export const SILVER_RECIPES = {
  ingot: { makes: "ingot", ingredients: { metal: { kind: "nugget", count: 2 } } },
  nugget: { makes: "nugget", count: 2, ingredients: { metal: { kind: "ingot" } } },
};

export const silverwork: Module = {
  uses: [crafting],
  kinds: {
    nugget: { is: "item", name: "a nugget" },
    ingot: { is: "item", name: "an ingot" },
  },
};

export function giveSilver(player: Thing): void {
  for (let count = 0; count < STARTING_SILVER; count += 1) create("nugget", player);
}
