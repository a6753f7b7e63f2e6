import { randomUUID } from "node:crypto";
import {
  Connected,
  create,
  defineBehavior,
  defineCollection,
  defineCommand,
  defineGame,
  defineStat,
  Modifying,
  plus,
  refuse,
  statOf,
  Ticked,
  z,
} from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { describe, expect, test, vi } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { named, scene, theOne, yard } from "../../test-support/scenes.ts";

const Notes = defineCollection("notes");
const withCommand = (run, options = {}, module = {}) =>
  scene(
    yard(""),
    { commands: [defineCommand({ name: "try", help: "", run })], ...module },
    options,
  );

describe("a catch in game code", () => {
  test.each([
    ["goes on", () => undefined],
    ["refuses", () => refuse("No count.")],
  ])("that %s cannot hide a load", async (_, onError) => {
    const { game, ada } = await withCommand(({ world, actor }) => {
      let count = 0;
      try {
        count = world.records(Notes).get("n") ?? 0;
      } catch {
        onError();
      }
      world.records(Notes).set("n", count + 1);
      actor.tell(`Now ${count + 1}.`);
    });
    await game.turn((world) => world.records(Notes).set("n", 100));
    await game.restart();
    expect(await ada.type("try")).toBe("Now 101.");
  });

  test("cannot hide the load of a Thing or a whole collection, even from a tick", async () => {
    const seen = [];
    const orElse = (read) => {
      try {
        return read();
      } catch {
        return undefined;
      }
    };
    let id = "";
    const listen = (on) =>
      on(Ticked, ({ world }) => {
        const found = [
          orElse(() => world.things.need(id)?.name),
          orElse(() => world.records(Notes).entries().size),
        ];
        world.afterTurn(async () => void seen.push(found));
      });
    const { game, ada } = await scene(yard(""), { listen });
    id = ada.thing.id;
    await game.turn((world) => world.records(Notes).set("n", 1));
    await ada.type("quit");
    await game.restart();
    await game.tick();
    expect(seen).toEqual([["Ada", 1]]);
  });
});

describe("a turn that runs again", () => {
  test("draws the same ids, though time and other turns go on meanwhile", async () => {
    const ids = [];
    const listen = (on) =>
      on(Connected, ({ player }) => {
        ids.push(player.id);
        player.world.records(Notes).get(player.id);
      });
    const { game } = await scene(yard(""), { listen });
    const { world, runner } = game.running.open;
    const read = game.store.readRecord.bind(game.store);
    vi.spyOn(game.store, "readRecord").mockImplementation((collection, key) => {
      if (ids.length < 50) runner.turnNow(() => create("item", game.room("t/yard")));
      return read(collection, key);
    });
    ids.length = 0;
    const bob = await game.join("Bob");
    expect(ids).toEqual([bob.thing.id, bob.thing.id]);
    expect(world.things.find(bob.thing.id)?.name).toBe("Bob");
  });

  test("is given up soon if it asks for something new each time", async () => {
    let runs = 0;
    const { game, ada } = await withCommand(
      ({ world }) => void world.records(Notes).get(`${runs++} ${randomUUID()}`),
      { expectErrors: true },
    );
    expect(await ada.type("try")).toContain("Sorry");
    expect(runs).toBeLessThan(30);
    expect(String(game.errors)).toContain("something new each time");
  });

  test("may read many records, one after another", async () => {
    const { ada } = await withCommand(({ world, actor }) => {
      for (let key = 0; key < 300; key += 1) world.records(Notes).get(String(key));
      actor.tell("Read.");
    });
    expect(await ada.type("try")).toBe("Read.");
  });
});

describe("a unit whose `attached` hook needs a load", () => {
  async function twoOffline(attached) {
    const Friend = defineBehavior({ name: "friend", state: { id: z.string() }, attached });
    const { game, ada } = await scene(yard(""), { behaviors: [Friend] });
    const bob = await game.join("Bob");
    const ids = [ada.thing.id, bob.thing.id];
    await game.turn((world) => {
      world.records(Notes).set("motto", "Onward");
      ada.thing.attach(Friend, { id: ids[1] });
      bob.thing.attach(Friend, { id: ids[0] });
    });
    await ada.type("quit");
    await bob.type("quit");
    await game.restart();
    return () => game.turn((world) => world.things.need(ids[0])?.name);
  }

  test("gets it", async () => {
    const read = [];
    const loadAda = await twoOffline(({ thing }) => {
      read.push(thing.world.records(Notes).get("motto"));
    });
    read.length = 0;
    expect(await loadAda()).toBe("Ada");
    expect(read).toEqual(["Onward"]);
  });

  test("gets it if two need each other", async () => {
    const loadAda = await twoOffline(({ thing, state }) => void thing.world.things.need(state.id));
    expect(await loadAda()).toBe("Ada");
  });
});

describe("slow work", () => {
  const ways = {
    afterTurn: ({ world }, task) => world.afterTurn(task),
    converse: ({ converse }, task) => converse(task),
  };

  test.each(Object.entries(ways))("in %s acts only on what is saved", async (_, later) => {
    const store = new MemoryStore();
    const seen = [];
    const { ada } = await withCommand(
      (context) => {
        const notes = context.world.records(Notes);
        notes.set("step", 1);
        later(context, async ({ turn, listRecords }) => {
          seen.push(await store.readRecord(Notes.name, "step"));
          await turn(() => notes.set("step", 2));
          seen.push(await store.readRecord(Notes.name, "step"));
          seen.push((await listRecords(Notes)).size);
        });
      },
      { store },
    );
    await ada.type("try");
    expect(seen).toEqual([1, 2, 1]);
  });
});

const cycle = { type: "note" };
cycle.self = cycle;

test.each([
  ["a cycle", (actor) => actor.send(cycle)],
  ["a BigInt", (actor) => actor.send({ type: "note", size: 1n })],
  ["no event", (actor) => actor.send(undefined)],
  ["a number as text", (actor) => actor.tell(7)],
  ["a Thing as text", (actor) => actor.tell([actor])],
  ["vitals with no bars", (actor) => actor.send({ type: "vitals" })],
  ["a vast value", ({ world }) => world.records(Notes).set("n", Array(20).fill("x".repeat(1e6)))],
  [
    "a collection's name with a NUL",
    ({ world }) => world.records(defineCollection("\0")).set("n", 1),
  ],
])("%s fails its own turn, and nothing else", async (_, slip) => {
  const { game, ada } = await withCommand(
    ({ actor, room }) => {
      create("item", room, { name: "a trace" });
      slip(actor);
    },
    { expectErrors: true },
  );
  expect(await ada.type("try")).toContain("Sorry");
  expect([game.errors.length, named(game, "a trace")]).toEqual([1, []]);
  expect(await ada.type("look")).toContain("Yard");
});

test("one listener to Ticked that throws costs the others nothing", async () => {
  const count = (key) => (event) => event.world.records(Notes).set(key, event.tick);
  const listen = (on) => {
    on(Ticked, count("before"));
    on(Ticked, () => refuse("Broken."));
    on(Ticked, count("after"));
  };
  const { game } = await scene(yard(""), { listen }, { expectErrors: true });
  await game.tick(2);
  const read = (world) => ["before", "after"].map((key) => world.records(Notes).get(key));
  expect([await game.turn(read), game.errors.length]).toEqual([[2, 2], 2]);
});

test("a thousand Things that fail alike are logged once a tick", async () => {
  const Broken = defineBehavior({ name: "broken", tick: () => refuse("Broken.") });
  const yaml = yard("{ kind: item, count: 1000, behaviors: { broken: {} } }");
  const { game } = await scene(yaml, { behaviors: [Broken] }, { expectErrors: true });
  await game.tick(2);
  expect(game.errors).toHaveLength(2);
});

test("a turn that is rolled back leaves the order of ticks and of lists as it was", async () => {
  const ticked = [];
  const Clock = defineBehavior({
    name: "clock",
    indexed: true,
    tick: ({ thing }) => void ticked.push(thing.name),
  });
  const clocks = ["a", "b", "c"].map(
    (name) => `{ kind: item, name: ${name}, behaviors: { clock: {} } }`,
  );
  const yaml = { t: yard(clocks.join()), u: "area: u\nrooms: { far: { name: Far } }" };
  const { game } = await scene({ "t.yaml": yaml.t, "u.yaml": yaml.u }, { behaviors: [Clock] });
  await game.tick();
  const order = ticked.splice(0);
  expect(order.toSorted()).toEqual(["a", "b", "c"]);
  const undone = game.turn(() => {
    theOne(game, "a").placeIn(game.room("u/far"));
    theOne(game, "b").destroy();
    refuse("Undone.");
  });
  await expect(undone).rejects.toThrow("Undone.");
  await game.tick();
  expect(ticked).toEqual(order);
  expect(game.world.all(Clock).map(({ thing }) => thing.name)).toEqual(["a", "b", "c"]);
});

test("one modifier counts once, however often it is added", async () => {
  const luck = defineStat({ name: "luck", summary: "" });
  const charm = plus(luck, 2);
  const listen = (on) => {
    for (const source of ["charm", "the same charm"])
      on(Modifying, ({ add }) => add(source, charm));
  };
  const { ada } = await scene(yard(""), { stats: [luck], listen });
  expect(statOf(ada.thing, luck)).toBe(2);
});

test("a creation menu whose first choice loops is an error, and names its question", async () => {
  let rolls = 0;
  const createPlayer = async ({ ask }) => {
    const question = { field: "keep", label: "Keep these?", choices: ["reroll", "keep"] };
    while ((await ask(question)) === "reroll" && ++rolls < 1e5);
    return () => undefined;
  };
  const game = await startTestGame({
    game: defineGame({ name: "dice", world: "unused", createPlayer }),
    yaml: yard(""),
  });
  await expect(game.join("Ada")).rejects.toThrow(/"reroll" to the question "keep"/);
  expect((await game.join("Bob", { answers: { keep: "keep" } })).thing.name).toBe("Bob");
});

test("a reload runs `updated` where it changes state, and only there", async () => {
  const updated = [];
  const Lamp = defineBehavior({
    name: "lamp",
    state: { oil: z.int().default(0) },
    updated: ({ thing, state }) => void updated.push([thing.name, state.oil]),
  });
  const lamps = (oil) =>
    yard(
      "{ kind: lamp, name: new }, { kind: lamp, name: used }",
      `kinds: { lamp: { is: item, behaviors: { lamp: { oil: ${oil} } } } }`,
    );
  const { game } = await scene(lamps(5), { behaviors: [Lamp] });
  await game.turn(() => theOne(game, "used").require(Lamp).update({ oil: 1 }));
  updated.length = 0;
  await game.reload(lamps(9));
  expect(updated).toEqual([["new", 9]]);
});
