import {
  bind,
  create,
  defineBehavior,
  defineCollection,
  defineCommand,
  defineEvent,
  move,
  setAttribute,
  setFlag,
  type World,
  z,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { inMemory, scene, storedRows, TOWER, theOne } from "../../test-support/scenes.ts";
import { attempt } from "../commands/attempt.ts";

const Rung = defineEvent<object>("rung");
const Notes = defineCollection<string>("notes");

function workshop(deed: (world: World, heard: string[]) => void) {
  const heard: string[] = [];
  const command = defineCommand({
    name: "meddle",
    help: "",
    run: ({ world }) => deed(world, heard),
  });
  return { heard, module: { commands: [command], behaviors: [Fuse] } };
}

const Fuse = defineBehavior({
  name: "fuse",
  indexed: true,
  state: { label: z.string().default(""), anything: z.any().optional() },
  tick: ({ thing }) => thing.parent?.tell("It hisses."),
  timers: { bang: ({ thing }) => thing.destroy() },
});

describe("a turn that throws", () => {
  test("leaves no trace in memory or in storage", async () => {
    const { heard, module } = workshop((world, heard) => {
      const ada = theOne(game, "Ada");
      const hat = theOne(game, "a straw hat");
      hat.placeIn(ada);
      hat.name = "a wet hat";
      hat.attach(Fuse, {}).schedule("bang", 1);
      setFlag(hat, "lit");
      setAttribute(hat, "weight", 3);
      bind(hat, { on: "periodic", call: "say", with: { text: "Tick." } });
      theOne(game, "a sea chest").destroy();
      create("tower/pebble", ada);
      world.events.subscribe(ada, Rung, () => heard.push("rung"));
      world.records(Notes).set("note", "written");
      world.afterTurn(async () => void heard.push("task"));
      world.random.fraction();
      move(ada, game.room("tower/gallery"));
      throw new Error("halfway");
    });
    const { game, ada } = await scene(TOWER, module, { expectErrors: true });
    const bob = await game.join("Bob");
    const before = {
      memory: inMemory(game),
      stored: storedRows(game),
      random: game.world.random.state,
    };
    bob.read();

    expect(await ada.type("meddle")).toBe(
      "Sorry, something went wrong, and that was undone. The fault has been logged.",
    );

    expect({
      memory: inMemory(game),
      stored: storedRows(game),
      random: game.world.random.state,
    }).toEqual(before);
    expect(game.errors).toEqual([new Error("halfway")]);
    expect(game.world.all(Fuse)).toEqual([]);
    expect(await game.turn((world) => world.records(Notes).get("note"))).toBeUndefined();
    await game.turn(() => ada.thing.publish(Rung, {}));
    await game.tick(3);
    expect([heard, bob.read(), ada.read()]).toEqual([[], "", ""]);
    expect(await ada.type("get hat")).toBe("You take a straw hat.");
  });

  test.each([
    ["a NUL", "a\0b"],
    ["a lone surrogate", "\ud800"],
    ["a key with a NUL", { "\0": 1 }],
    ["NaN", Number.NaN],
    ["a Map", new Map()],
    ["a function", () => 1],
  ])("is how %s is kept out of a commit", async (_, value) => {
    const { module } = workshop(() =>
      theOne(game, "a straw hat").attach(Fuse, {}).update({ anything: value }),
    );
    const { game, ada } = await scene(TOWER, module, { expectErrors: true });
    expect(await ada.type("meddle")).toMatch(/^Sorry/);
    expect(String(game.errors[0])).toMatch(/Cannot store/);
    expect(theOne(game, "a straw hat").has(Fuse)).toBe(false);
  });

  test("in a timer, ends that timer and no other", async () => {
    const Dud = defineBehavior({
      name: "dud",
      timers: {
        go() {
          throw new Error("dud");
        },
      },
    });
    const { game } = await scene(TOWER, { behaviors: [Dud, Fuse] }, { expectErrors: true });
    const [key, hat] = [theOne(game, "a tin key"), theOne(game, "a straw hat")];
    await game.turn(() => {
      key.attach(Dud, {}).schedule("go", 1);
      hat.attach(Fuse, {}).schedule("bang", 1);
    });
    await game.tick(5);
    expect([game.errors.length, hat.exists]).toEqual([1, false]);
  });
});

test("nothing can be changed outside a turn, or behind the journal's back", async () => {
  const { game } = await scene(TOWER, { behaviors: [Fuse] });
  const hat = theOne(game, "a straw hat");
  const fuse = await game.turn(() => hat.attach(Fuse, { anything: { nested: [1] } }));
  expect(() => hat.destroy()).toThrow(/only during a turn/);
  expect(() => fuse.update({ label: "x" })).toThrow(/only during a turn/);
  expect(() => fuse.state.anything.nested.push(2)).toThrow(TypeError);
  await expect(game.turn(async () => undefined)).rejects.toThrow(/cannot be async/);
  expect([hat.exists, fuse.state]).toEqual([true, { label: "", anything: { nested: [1] } }]);
});

test("a timer fires once, at its tick, across a restart and with nobody near", async () => {
  const { game, ada } = await scene(TOWER, { behaviors: [Fuse] });
  await game.turn(() => theOne(game, "a straw hat").attach(Fuse, {}).schedule("bang", 5));
  await game.tick(2);
  await ada.type("quit");
  await game.restart();
  const hat = theOne(game, "a straw hat");
  await game.tick(2);
  expect(hat.exists).toBe(true);
  await game.tick();
  expect(hat.exists).toBe(false);
  expect(storedRows(game).some(({ id }) => id === hat.id)).toBe(false);
});

test("a seed and a list of commands replay to the same world, ids included", async () => {
  const yaml = `${TOWER}    contents: [{ kind: npc, behaviors: { wandering: { chancePercent: 60 } } }]\n`;
  const play = async (seed: number) => {
    const { game, ada } = await scene(yaml, {}, { seed });
    await ada.type("get all", "unlock door", "open door", "up");
    await game.tick(20);
    return inMemory(game);
  };
  expect(await play(7)).toEqual(await play(7));
  expect(await play(7)).not.toEqual(await play(8));
  expect((await play(7))[1].id).toMatch(/^[0-9a-f]{8}-[0-9a-f]{4}-7/);
});

test("a deed that is taken back leaves no work for the end of its turn", async () => {
  const { game, ada } = await scene();
  const [key, hat] = [theOne(game, "a tin key"), theOne(game, "a straw hat")];
  const useUp = (thing) => thing.destroy();
  await game.turn((world) => {
    world.beforeTurnEnds(key, useUp);
    attempt(ada.thing, () => {
      world.beforeTurnEnds(hat, useUp);
      return "No.";
    });
  });
  expect([key.exists, hat.exists]).toEqual([false, true]);
});

test("a game's collection may have the name of one of the engine's", async () => {
  const Bank = defineCollection<number>("accounts");
  const { game, ada } = await scene();
  const { id } = ada.thing;
  await game.turn((world) => world.records(Bank).set("ada", 100));
  await game.restart();
  expect(ada.thing.id).toBe(id);
  expect(await game.turn((world) => world.records(Bank).get("ada"))).toBe(100);
});
