import {
  create,
  defineBehavior,
  defineCommand,
  defineGame,
  effectsOn,
  flagsOf,
  Moved,
  move,
  wornBy,
  z,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { addGold, goldOf, takeGold } from "hearthwild/rpg";
import { startTestGame, type TestPlayer } from "hearthwild/testing";
import { expect, test } from "vitest";
import { Player } from "../../features/characters/player.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { expectToSurviveRestart, named, namesIn } from "../../test-support/scenes.ts";
import { allGold } from "../rpg/test-support/arena.ts";

const TOWN = `
area: town
start: square
kinds:
  sword: { is: weapon, attributes: { value: 8 } }
  tonic: { is: potion }
  bag: { is: item, behaviors: { container: {} } }
rooms:
  square: { contents: [sword, tonic, bag] }
`;

const FORGE = `
area: forge
draft: true
kinds:
  prize: { is: item }
rooms:
  floor:
    exits: { south: town/square, up: loft }
    contents:
      - { kind: npc, name: a smith, behaviors: { shop: {} } }
      - { kind: fixture, name: a chest, behaviors: { container: {} } }
      - { kind: npc, name: a rat, behaviors: { combatant: { health: 1, experience: 500 } } }
      - kind: fixture
        name: an altar
        events:
          - on: examined
            call: reward
            with: { gold: 1000, experience: 1000 }
            also: [{ call: bless }, { call: set_flag, with: { who: actor, flag: done } }]
      - { kind: fixture, name: a lever, events: [{ on: examined, call: give, with: { kind: prize } }] }
      - { kind: fixture, name: a trap, events: [{ on: examined, call: harm, with: { damage: 999 } }] }
      - kind: fixture
        name: a portal
        events:
          - on: examined
            call: teleport
            with: { to: town/square }
            also: [{ call: reward, with: { gold: 9, experience: 9 } }, { call: give, with: { kind: prize } }]
  loft:
    contents:
      - kind: npc
        name: an imp
        behaviors: { combatant: { health: 1, experience: 500 } }
        events: [{ on: dying, call: teleport, with: { to: town/square } }]
`;

async function forge(game = basic) {
  const running = await startTestGame({ game, yaml: { "town.yaml": TOWN, "forge.yaml": FORGE } });
  running.fixDice(0.9);
  const bea = await running.join("Bea", { role: "admin" });
  await succeed(bea, "get all", "wield sword", "put tonic in bag");
  const before = await fortuneOf(bea);
  await succeed(bea, "north");
  return { game: running, bea, before };
}

async function fortuneOf(player: TestPlayer) {
  const { thing } = player;
  return {
    score: await player.type("score"),
    flags: flagsOf(thing),
    effects: effectsOn(thing),
    worn: [...wornBy(thing).values()].map(({ id }) => id),
    carried: thing.children.map((item) => [item.id, ...namesIn(item)].join()).sort(),
  };
}

type Scene = Awaited<ReturnType<typeof forge>>;

test.each<[string, (scene: Scene) => Promise<unknown>]>([
  ["walks out", ({ bea }) => bea.type("south")],
  ["is teleported, and paid on the way", ({ bea }) => bea.type("look portal")],
  [
    "is teleported by last words",
    async ({ game, bea }) => {
      await game.tick(2);
      await succeed(bea, "up", "kill imp");
    },
  ],
  ["dies", ({ bea }) => bea.type("look trap")],
  ["opens the draft", ({ bea }) => bea.type("@area open")],
  ["destroys the draft", ({ bea }) => bea.type("@unlink south", "@destroy area")],
  [
    "logs out, and the files then open it",
    async ({ game, bea }) => {
      await bea.type("quit");
      const yaml = { "town.yaml": TOWN, "forge.yaml": FORGE.replace("draft: true", "") };
      await game.restart({ yaml });
      await game.join("Bea");
    },
  ],
  [
    "is inside at a crash, and then loses their role",
    async ({ game, bea }) => {
      await game.restart();
      await game.turn(() => bea.thing.require(Player).update({ role: "player" }));
      await game.tick();
    },
  ],
])("nothing is gained or lost in a draft by one who %s", async (_how, leave) => {
  const scene = await forge();
  const { game, bea, before } = scene;
  await succeed(bea, "kill rat", "look altar", "get tonic from bag", "drink tonic");
  await succeed(bea, "sell sword", "put bag in chest", "drop 5 gold");
  expect(await bea.type("score")).toMatch(/level 31, with 1500 experience.*gold 1009/s);

  await leave(scene);
  expect(await fortuneOf(bea)).toEqual(before);
  for (const name of ["a sword", "a tonic", "a bag"]) expect(named(game, name)).toHaveLength(1);
  await expectToSurviveRestart(game);
});

test("opening a draft frees neither gold out of a purse nor gifts", async () => {
  const { game, bea } = await forge();
  const gold = allGold(game);
  await succeed(bea, "drop 4 gold", "put 3 gold in chest", "look lever", "drop prize");
  await succeed(bea, "south", "north", "look lever");
  await bea.type("look trap");
  await succeed(bea, "north", "@area open");
  expect([allGold(game), named(game, "a prize")]).toEqual([gold, []]);
});

test("what visitors hand each other goes back, whoever leaves first", async () => {
  const { game, bea, before } = await forge();
  const cal = await game.join("Cal", { role: "builder" });
  await succeed(cal, "north", "autoaccept on");
  await succeed(bea, "give bag to cal", "give 10 gold to cal");
  expect(await cal.type("south")).toContain("The bag cannot leave");
  await succeed(bea, "south");
  expect(cal.read()).toContain("The bag goes back to Bea");
  expect(await fortuneOf(bea)).toEqual(before);

  await succeed(bea, "north", "give bag to cal");
  await game.turn(() => move(cal.thing, game.room("town/square"), { force: true }));
  expect([namesIn(cal.thing), await cal.type("gold", "autoaccept")]).toEqual([
    [],
    "You have 10 gold.\nAutoaccept is on.",
  ]);
  await succeed(bea, "south");
  expect(await fortuneOf(bea)).toEqual(before);
});

test("what comes back from a draft cannot be on the shelf too", async () => {
  const { game, bea } = await forge();
  await succeed(bea, "south");
  await game.turn(() => create("item", bea.thing, { name: "a pear" }));
  await succeed(bea, "north", "drop pear");
  expect(await bea.type("@destroy pear", "south")).toContain("gets it back on leaving");
  expect(named(game, "a pear").map(({ parent }) => parent)).toEqual([bea.thing]);
});

test("a game's own state is put back too, unless it is kept from drafts", async () => {
  const state = { count: z.int().default(0) };
  const Karma = defineBehavior({ name: "karma", state });
  const Diary = defineBehavior({ name: "diary", state, keptFromDrafts: true });
  const { game, bea } = await forge(
    defineGame({ name: "mine", uses: [basic], behaviors: [Karma, Diary] }),
  );
  await game.turn(() => [Karma, Diary].map((type) => bea.thing.attach(type, { count: 1 })));
  await succeed(bea, "south");
  expect([bea.thing.has(Karma), bea.thing.has(Diary)]).toEqual([false, true]);
});

test("a mute, and whom one ignores, outlast a draft", async () => {
  const { game, bea } = await forge();
  const cal = await game.join("Cal", { role: "builder" });
  await succeed(cal, "north", "ignore bea");
  await succeed(bea, "@mute Cal 10m noise");
  await succeed(cal, "south");
  expect(await cal.type("say hello")).toContain("muted");
  expect(await cal.type("ignore")).toContain("Bea");
});

test("what a room gives on arrival counts on its own side of the border", async () => {
  const Tip = defineBehavior({
    name: "tip",
    state: { gold: z.int() },
    listen: (on) =>
      on(Moved, (self, { thing, to }) => {
        if (to === self.thing && thing.has(Player)) addGold(thing, self.state.gold);
      }),
  });
  const { game, bea } = await forge(defineGame({ name: "tips", uses: [basic], behaviors: [Tip] }));
  await game.turn(() => {
    game.room("forge/floor").attach(Tip, { gold: 1000 });
    game.room("town/square").attach(Tip, { gold: 1 });
  });
  await succeed(bea, "south", "north", "south");
  expect(goldOf(bea.thing)).toBe(12);
});

test("a game's own payment cannot cross the border, in either direction", async () => {
  const pay = defineCommand({
    name: "pay",
    help: "",
    run({ world, actor, args }) {
      takeGold(actor, 5);
      addGold(world.things.find(args), 5);
    },
  });
  const { game, bea } = await forge(defineGame({ name: "bank", uses: [basic], commands: [pay] }));
  const ann = await game.join("Ann");
  expect(await bea.type(`pay ${ann.thing.id}`)).toContain("cannot pass");
  expect(await ann.type(`pay ${bea.thing.id}`)).toContain("cannot pass");
  await game.turn(() => takeGold(ann.thing, 1));
  await game.turn(() => addGold(bea.thing, 1));
  await succeed(bea, "south", `pay ${ann.thing.id}`);
  expect([goldOf(bea.thing), goldOf(ann.thing)]).toEqual([5, 14]);
});

test("a belonging that is destroyed in it comes back with what drafts leave alone", async () => {
  const Label = defineBehavior({ name: "label", keptFromDrafts: true });
  const { game, bea } = await forge(
    defineGame({ name: "tags", uses: [basic], behaviors: [Label] }),
  );
  await succeed(bea, "south");
  await game.turn(() => named(game, "a sword")[0].attach(Label, {}));
  await succeed(bea, "north");
  await game.turn(() => named(game, "a sword")[0].destroy());
  await succeed(bea, "south");
  expect(named(game, "a sword")[0].has(Label)).toBe(true);
});

test("gold that a player left before the area was closed is there when it opens", async () => {
  const { game, bea } = await forge();
  await succeed(bea, "@area open");
  const ann = await game.join("Ann");
  await succeed(ann, "north", "drop 7 gold");
  await succeed(bea, "@area draft");
  for (const line of ["get gold", "get 2 gold"])
    expect(await bea.type(line)).toContain("stays until");
  await succeed(bea, "@area open");
  await succeed(ann, "north", "get gold");
  expect(goldOf(ann.thing)).toBe(10);
});

test("@undo brings back no gold that ended with the draft", async () => {
  const { game, bea } = await forge();
  const cyd = await game.join("Cyd", { role: "admin" });
  await succeed(bea, "drop 10 gold", "@destroy gold");
  await succeed(cyd, "north", "@area open");
  expect(await bea.type("@undo")).toContain("ended when the area was opened");
});

test("@undo and @redo make no second one of what a visitor has put down", async () => {
  const { game, bea } = await forge();
  const cyd = await game.join("Cyd", { role: "admin" });
  await succeed(cyd, "@create tonic");
  await succeed(bea, "south", "drop bag", "get tonic", "north", "drop tonic");
  expect(await cyd.type("@undo")).toContain("A visitor to a draft now holds");
  await cyd.type("@redo");
  await succeed(bea, "south");
  expect(named(game, "a tonic")).toHaveLength(2);
});

test("full hands take no more gold into bags", async () => {
  const options = { game: basic, yaml: TOWN, limits: { carriedThings: 3 } };
  const ann = await (await startTestGame(options)).join("Ann");
  await succeed(ann, "get all");
  expect(await ann.type("put 1 gold in bag")).toContain("Nobody can carry");
  await succeed(ann, "drop 1 gold", "get gold", "put tonic in bag");
  expect(goldOf(ann.thing)).toBe(10);
});
