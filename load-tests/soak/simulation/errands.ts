import {
  announce,
  defineBehavior,
  defineCommand,
  findOne,
  type Module,
  move,
  Npc,
  refuse,
  roomByKey,
  withinReach,
  z,
} from "hearthwild";
import { Following } from "hearthwild/kits";

/** Rings at random times, whether or not anyone is near, and is heard in a room of another area. */
const Bell = defineBehavior({
  name: "bell",
  state: { heardIn: z.string(), rung: z.int().default(0) },
  created: (self) => self.schedule("ring", 20),
  timers: {
    ring(self) {
      const { world, state } = self;
      self.update({ rung: state.rung + 1 });
      self.schedule("ring", world.random.integer(10, 90));
      announce(roomByKey(world, state.heardIn), `A bell rings at ${world.tick}.`);
    },
  },
});

/** Rules that reach from one area into another. */
export const errands: Module = {
  behaviors: [Bell],
  commands: [
    defineCommand({
      name: "leap",
      help: "Goes straight to a room.",
      run: ({ world, actor, args }) =>
        void move(actor, roomByKey(world, args) ?? refuse("There is no such room.")),
    }),
    defineCommand({
      name: "beckon",
      help: "Makes a creature follow you, or stop following.",
      run({ actor, args }) {
        const creature = findOne(args, withinReach(actor));
        const following = creature.find(Following);
        if (following) creature.detach(following);
        else if (creature.has(Npc)) creature.attach(Following, { leader: actor.id });
      },
    }),
  ],
};
