import { create, defineBehavior, defineCommand, defineGame, kindToMake, z } from "hearthwild";
import { basic } from "hearthwild/basic";

/** The editor has never heard of it. */
const Tombola = defineBehavior({
  name: "tombola",
  state: {
    prize: kindToMake,
    helpings: z.int().min(1).default(1),
    tune: z.enum(["waltz", "jig", "dirge"]).default("waltz"),
    cheers: z.array(z.string()).default([]),
  },
});

const spin = defineCommand({
  name: "spin",
  help: "Turns the drum, which always wins.",
  offeredBy: Tombola,
  run({ actor, source }) {
    const { prize, helpings, tune, cheers } = source.require(Tombola).state;
    for (let given = 0; given < helpings; given++) create(prize, actor);
    actor.tell(`The drum plays a ${tune}. ${cheers.join(" ")}`);
  },
});

export default defineGame({
  ...basic,
  world: new URL("world", import.meta.url),
  uses: [...(basic.uses ?? []), { behaviors: [Tombola], commands: [spin] }],
});
