import {
  applyEffect,
  defineBehavior,
  defineCommand,
  defineEffect,
  defineGame,
  defineStat,
  hasProperty,
  move,
  plus,
  startRoom,
  statOf,
  z,
} from "hearthwild";

const lungs = defineStat({
  name: "lungs",
  summary: "Seconds that you can go without air.",
  initial: 3,
});

const calm = defineEffect({
  name: "calm",
  duration: "20s",
  again: "refresh",
  modifiers: () => [plus(lungs, 2)],
});

const Breather = defineBehavior({
  name: "breather",
  state: { held: z.int().default(0) },
  tick(self) {
    const { thing, world, state } = self;
    const held = thing.parent && hasProperty(thing.parent, "airless") ? state.held + 1 : 0;
    if (held === state.held) return;
    self.update({ held });
    const max = statOf(thing, lungs);
    thing.send({ type: "vitals", bars: [{ name: "oxygen", value: max - held, max }] });
    if (held < max) return;
    thing.tell("You black out, and the crew hauls you in.");
    move(thing, startRoom(world));
  },
});

const breathe = defineCommand({
  name: "breathe",
  help: "Slows your breathing.",
  run: ({ actor }) => void applyEffect(actor, calm),
});

/** A ruleset that shares nothing with the RPG tier. */
export default defineGame({
  name: "starship",
  world: new URL("world", import.meta.url),
  stats: [lungs],
  effects: [calm],
  behaviors: [Breather],
  commands: [breathe],
  kinds: { player: { is: "human", name: "a deckhand", behaviors: { breather: {} } } },
});
