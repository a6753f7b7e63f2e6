import {
  act,
  announce,
  defineBehavior,
  defineCommand,
  Examined,
  findOne,
  needsArgs,
  refuse,
  roomOf,
  text,
  the,
  withinReach,
  z,
} from "hearthwild";

/** A behavior's state and timers are saved, and world files can set its fields. */
export const Lantern = defineBehavior({
  name: "lantern",
  summary: "Can be lit, and burns for a while",
  state: { lit: z.boolean().default(false), burnTicks: z.int().min(1).default(60) },
  listen(on) {
    on(Examined, ({ state }, { actor }) => actor.tell(state.lit ? "It is lit." : "It is dark."));
  },
  timers: {
    gutter(lantern) {
      lantern.update({ lit: false });
      announce(roomOf(lantern.thing), text`${the(lantern.thing)} gutters and goes out.`);
    },
  },
});

/** A command runs as one turn: all of it is saved before anyone is told, or none of it happens. */
export const light = defineCommand({
  name: "light",
  usage: "light THING",
  topic: "things",
  help: "Lights a lantern.",
  guards: [needsArgs("Light what?")],
  run({ actor, args }) {
    const thing = findOne(args, withinReach(actor));
    const lantern = thing.require(Lantern, "That has no wick.");
    if (lantern.state.lit) refuse("It is already lit.");
    lantern.update({ lit: true });
    lantern.schedule("gutter", lantern.state.burnTicks);
    act(actor, text`You light ${the(thing)}.`, text`${actor} lights ${the(thing)}.`);
  },
});
