import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { Modifying, PRIORITY, plus } from "../../engine/stats/modifier.ts";
import { statNamed, statReference } from "../../engine/stats/stat.ts";

/** Adds to the stats of whoever wears it. On a creature, it adds to the creature's own. */
export const Bonus = defineBehavior({
  name: "bonus",
  wholeOnly: true,
  summary: "Adds to the stats of whoever wears it. On a creature, it adds to the creature's own",
  state: {
    stats: z.record(statReference, z.number()).default({}).describe("What it adds to each stat"),
  },
  listen(on) {
    on(Modifying, ({ world, thing, state }, { add }) => {
      for (const [name, amount] of Object.entries(state.stats)) {
        const stat = statNamed(world, name);
        if (stat) add(thing, plus(stat, amount, PRIORITY.equipment));
      }
    });
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});
