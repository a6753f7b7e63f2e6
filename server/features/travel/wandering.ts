import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { destinationOf, Exit, exitsOf, leavesArea } from "../space/exit.ts";
import { move } from "./move.ts";

/** Takes a random exit now and then. */
export const Wandering = defineBehavior({
  name: "wandering",
  wholeOnly: true,
  summary: "Takes a random exit now and then, past the same vetoes as a player",
  state: {
    chancePercent: z
      .number()
      .min(0)
      .max(100)
      .default(10)
      .describe("The chance of a step, each tick"),
    stayInArea: z.boolean().default(false).describe("Never take an exit into another area"),
  },
  tick({ world, thing, state }) {
    if (!thing.parent || thing.has(Exit) || !world.random.chance(state.chancePercent)) return;
    const exit = world.random.pick(exitsOf(thing.parent));
    const to = exit && !(state.stayInArea && leavesArea(exit)) && destinationOf(exit);
    if (!to || hasProperty(to, "no-wandering")) return;
    if (!state.stayInArea || to.area === thing.area) move(thing, to, { exit: exit.thing });
  },
});
