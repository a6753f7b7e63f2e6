import {
  Commanding,
  carried,
  create,
  defineBehavior,
  defineCollection,
  defineCommand,
  defineHandler,
  findOne,
  type Module,
  Moved,
  move,
  Player,
  refuse,
  setFlag,
  startRoom,
  type Thing,
  z,
} from "hearthwild";
import { relocate } from "../../../server/engine/core/containment.ts";
import { withDescendants } from "../../../server/engine/core/events.ts";
import type { ValueGroup } from "../../../server/engine/core/template.ts";
import { findCharacter } from "../../../server/features/characters/find-player.ts";

/** A fault that was meant. Any other error in the log fails the simulation. */
export class Mischief extends Error {}

/** On the universe: how often anything has moved. Each command ends by telling its player the count. */
export const Tally: ValueGroup<number> = { name: "tally" };
export const TALLY_CHANNEL = "tally";

/** Counts kept in records that load one by one. Each has a twin on the universe, which it must match. */
const Notches = defineCollection<number>("notches");
/** By shelf, the id of a parcel: a unit that is out of the world. The id stays after the parcel is gone. */
const Shelves = defineCollection<{ parcel: string; content: string }>("shelves");

const Fuse = defineBehavior({
  name: "fuse",
  state: { lit: z.int().default(0) },
  created: (self) => self.schedule("spark", 3),
  timers: {
    spark(self) {
      self.update({ lit: self.state.lit + 1 });
      notch(self.thing, "fuse");
      if (self.world.random.chance(15)) throw new Mischief();
      if (self.state.lit < 4) self.schedule("spark", self.world.random.integer(1, 9));
      else self.thing.detach(self);
    },
  },
});

function notch({ world }: Thing, key: string): void {
  const count = world.records(Notches).get(key) ?? 0;
  if (count !== (world.universe.read(Tally, key) ?? 0))
    throw new Error(`The record "${key}" was read stale.`);
  world.records(Notches).set(key, count + 1);
  world.universe.write(Tally, key, count + 1);
}

function wreakHavoc(actor: Thing, room: Thing): never {
  const { random } = actor.world;
  for (let count = random.integer(1, 6); count > 0; count -= 1) {
    const thing = random.pick(withDescendants([room]).slice(1)) ?? actor;
    const isSafe = !withDescendants([thing]).some((inside) => inside.has(Player));
    random.pick([
      () => setFlag(thing, "smudged"),
      () => thing.attach(Fuse, {}),
      () => isSafe && thing.destroy(),
      () => isSafe && thing.placeIn(actor),
      () => isSafe && thing.behaviors[0] && thing.detach(thing.behaviors[0]),
      () => create("town/sack", room),
      () => move(actor, startRoom(actor.world)),
      () => notch(actor, "a"),
    ])?.();
  }
  throw new Mischief();
}

function tellTally(actor: Thing): void {
  actor.tell(String(actor.world.universe.read(Tally, "moves") ?? 0), TALLY_CHANNEL);
}

function command(name: string, run: Parameters<typeof defineCommand>[0]["run"]) {
  return defineCommand({ name, help: "Part of the simulation.", run });
}

/** Rules that lean on the engine's hardest promises: rollback, and reaching for what is not in memory. */
export const mischief: Module = {
  behaviors: [Fuse],
  handlers: [
    defineHandler({
      name: "trip",
      summary: "Changes something, and now and then throws",
      run({ world, self }) {
        setFlag(self, `tripped=${world.random.integer(1, 3)}`);
        if (world.random.chance(30)) throw new Mischief();
      },
    }),
  ],
  commands: [
    command("fumble", ({ actor, room }) => wreakHavoc(actor, room)),
    command("kindle", ({ actor, args }) => {
      const item = findOne(args, carried(actor));
      if (!item.has(Fuse)) item.attach(Fuse, {});
    }),
    command("notch", ({ actor, args }) => {
      for (const key of args.split(" ")) notch(actor, key);
    }),
    command("rob", ({ world, actor, args }) => {
      const victim = findCharacter(world, args) ?? refuse("Nobody has that name.");
      world.random.pick(victim.children)?.placeIn(actor);
    }),
    command("shelve", ({ world, actor, args }) => {
      const shelved = world.records(Shelves).get(args);
      if (shelved && world.things.need(shelved.parcel)) refuse("That shelf is taken.");
      const item = world.random.pick(actor.children) ?? refuse("You carry nothing.");
      const parcel = create("town/sack", actor);
      item.placeIn(parcel);
      relocate(parcel, undefined);
      world.records(Shelves).set(args, { parcel: parcel.id, content: item.id });
    }),
    command("unshelve", ({ world, actor, args }) => {
      const shelved = world.records(Shelves).get(args);
      const parcel = (shelved && world.things.need(shelved.parcel)) ?? refuse("Nothing is there.");
      for (const item of parcel.children) item.placeIn(actor);
      parcel.destroy();
    }),
    command("scry", ({ world, actor, args }) => {
      const shelved = world.records(Shelves).get(args);
      actor.tell((shelved && world.things.need(shelved.content))?.name ?? "You see nothing.");
    }),
  ],
  listen(on) {
    on(Moved, ({ thing: { world } }) => {
      world.universe.write(Tally, "moves", (world.universe.read(Tally, "moves") ?? 0) + 1);
    });
    on(Commanding, ({ actor }) => actor.world.beforeTurnEnds(actor, tellTally));
  },
};

/** For the last start of a run. A start that a handler ends is undone with its dice, so it would end every later one too. */
export const truce: Module = {
  handlers: [defineHandler({ name: "trip", summary: "Does nothing", run: () => undefined })],
};
