import { STARTING_SILVER } from "../simulation/silver.ts";
import type { Round } from "./errand.ts";

type Stock = { ingots: number; nuggets: number };

function step(ingots: number, product: string): Round<Stock>["steps"][number] {
  return {
    from: { ingots, nuggets: STARTING_SILVER - 2 * ingots },
    name: "Sal",
    line: `craft ${product}`,
  };
}

/** All the nuggets are cast into ingots, and those are broken up again. */
export const craftRound: Round<Stock> = {
  fault: "A craft was lost, or half done.",
  names: ["Sal"],
  steps: [
    ...[0, 1, 2].map((ingots) => step(ingots, "ingot")),
    ...[3, 2, 1].map((ingots) => step(ingots, "nugget")),
  ],
  async survey(bots) {
    const names = (await bots.get("Sal")?.carried()) ?? [];
    const count = (word: string): number => names.filter((name) => name.includes(word)).length;
    return { ingots: count("ingot"), nuggets: count("nugget") };
  },
};
