import { Adding, create, defineBehavior, Equipped } from "hearthwild";
import { describe, expect, test } from "vitest";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  TOWER,
  theOne,
  yard,
} from "../../test-support/scenes.ts";

describe("carrying", () => {
  test("of two who take one item at the same moment, one gets it and the other is told", async () => {
    const { game, ada } = await scene();
    const bob = await game.join("Bob");
    const [first, second] = await Promise.all([ada.type("get hat"), bob.type("get hat")]);
    expect(first).toBe("You take a straw hat.");
    expect(second).toContain("You see no hat here.");
    expect(theOne(game, "a straw hat").parent).toBe(ada.thing);
  });

  test("fixtures and people stay where they are", async () => {
    const { game, ada } = await scene();
    await game.join("Bob");
    expect(await ada.type("get chest", "get bob")).toBe(
      "You can't take the sea chest.\nYou can't take Bob.",
    );
    await ada.type("get all");
    expect(ada.last("inventory")?.items).toHaveLength(7);
    await expectToSurviveRestart(game);
  });

  test("onlookers get a delta for each change to the room", async () => {
    const { game, ada } = await scene();
    const bob = await game.join("Bob");
    const { id } = theOne(game, "a straw hat");
    await ada.type("get hat");
    expect(bob.last("contents")).toEqual({ type: "contents", removed: [id] });
    await ada.type("drop hat");
    expect(bob.last("contents")).toEqual({
      type: "contents",
      added: [{ id, name: "a straw hat", category: "item", verbs: ["get"] }],
    });
  });
});

describe("a container", () => {
  test("refuses what does not fit, and that stays where it was", async () => {
    const { game, ada } = await scene();
    await ada.type("get all.pebble");
    expect(await ada.type("put all.pebble in bag")).toMatch(
      /^(You put a grey pebble in the string bag\.\n){3}The string bag is full\.$/,
    );
    expect([ada.thing.children.length, theOne(game, "a string bag").children.length]).toEqual([
      1, 3,
    ]);
    expect(await ada.type("get pebble from bag")).toBe(
      "You take a grey pebble from the string bag.",
    );
  });

  test("cannot go in itself, or in a bag inside it", async () => {
    const { game, ada } = await scene();
    await game.turn(() => create("tower/bag", theOne(game, "a string bag"), { name: "a purse" }));
    await ada.type("get bag");
    expect(await ada.type("put bag in bag")).toBe("You can't put a string bag inside itself.");
    expect(
      await game.turn(() => theOne(game, "a string bag").moveTo(theOne(game, "a purse"))),
    ).toMatch(/inside itself/);
    await expect(
      game.turn(() => theOne(game, "a string bag").placeIn(theOne(game, "a purse"))),
    ).rejects.toThrow(/inside itself/);
  });

  test("nests 32 deep and no more", async () => {
    const { ada } = await scene(
      yard("{ kind: item, name: a box, count: 33, behaviors: { container: {} } }"),
    );
    await ada.type("get all");
    for (let depth = 2; depth <= 32; depth += 1)
      expect(await ada.type("put 1.box in 2.box")).toBe("You put a box in the box.");
    expect(await ada.type("put 1.box in 2.box")).toBe("Containers nest 32 deep at most.");
  });

  test("weighs what is in the bags that are in it", async () => {
    const { ada } = await scene(
      yard(
        "{ kind: fixture, name: a shelf, behaviors: { container: { maxWeight: 5 } } }, { kind: item, name: a box, behaviors: { container: {} }, contents: [{ kind: item, attributes: { weight: 6 } }] }",
      ),
    );
    expect(await ada.type("get box", "put box on shelf")).toMatch(
      /The shelf can't take the weight\.$/,
    );
  });

  test("that is shut hides and keeps what it holds", async () => {
    const { ada } = await scene();
    expect(await ada.type("look in chest")).toBe("A sea chest\nIt is closed.");
    expect(await ada.type("get whistle from chest")).toBe("The sea chest is closed.");
    expect(await ada.type("lock chest")).toBe("You don't have the key.");
    expect(await ada.type("get key", "lock chest", "open chest")).toMatch(
      /You lock the sea chest\.\nThe sea chest is locked\.$/,
    );
    expect(await ada.type("unlock chest with key", "open it", "look in it")).toMatch(
      /It holds a brass whistle\.$/,
    );
  });
});

describe("what is worn", () => {
  test.each(["drop hat", "put hat in bag", "give hat to bob", "remove hat"])(
    "frees its slot on %s",
    async (line) => {
      const { game, ada } = await scene();
      await (await game.join("Bob")).type("autoaccept on");
      await ada.type("get hat", "wear hat");
      expect(ada.last("inventory")?.items).toMatchObject([{ name: "a straw hat", worn: true }]);
      await ada.type(line);
      expect(ada.thing.require(Equipped).state.slots).toEqual({});
      expect(ada.last("inventory")?.items.some(({ worn }) => worn)).toBe(false);
    },
  );

  test("keeps its slot to itself, stays on for `drop all`, and outlives a restart", async () => {
    const { game, ada } = await scene();
    await game.turn(() => create("tower/hat", ada.thing, { name: "a fur hat" }));
    expect(await ada.type("wear hat", "get hat", "wear hat")).toMatch(
      /Remove the fur hat first\.$/,
    );
    await ada.type("drop all");
    await expectToSurviveRestart(game);
    expect(await ada.type("equipment")).toBe("Head: a fur hat");
  });
});

describe("an offer to a player", () => {
  async function offered() {
    const { game, ada } = await scene();
    const bob = await game.join("Bob");
    await ada.type("get hat", "give hat to bob");
    return { game, ada, bob };
  }

  test.each(["give hat to me", "give hat to ada"])(
    "`%s` is refused in plain words",
    async (line) => {
      const { ada } = await scene();
      await ada.type("get hat");
      expect(await ada.type(line)).toBe("You can't give things to yourself.");
    },
  );

  test("waits for an answer, even across a crash", async () => {
    const { game, ada, bob } = await offered();
    expect(bob.read()).toContain("Ada offers you a straw hat. You can accept or refuse.");
    expect(namesIn(ada.thing)).toEqual(["a straw hat"]);
    await game.restart();
    expect(await bob.type("accept")).toBe("Ada gives you a straw hat.");
    expect([namesIn(ada.thing), namesIn(bob.thing), named(game, "a straw hat").length]).toEqual([
      [],
      ["a straw hat"],
      1,
    ]);
  });

  test("can be refused", async () => {
    const { ada, bob } = await offered();
    await bob.type("refuse");
    expect(ada.read()).toBe("Bob refuses the straw hat.");
    expect(await bob.type("accept")).toBe("Nobody is offering you anything.");
  });

  test.each([
    ["the giver leaves and returns", ["up", "down"], []],
    ["the receiver leaves and returns", [], ["up", "down"]],
    ["the item goes and comes back", ["drop hat", "get hat"], []],
  ])("lapses when %s", async (_, byAda, byBob) => {
    const { game, ada, bob } = await offered();
    await game.restart();
    await ada.type(...byAda);
    await bob.type(...byBob);
    expect(await bob.type("accept")).toBe("Nobody is offering you anything.");
  });

  test("to someone who cannot hold it leaves it with the giver", async () => {
    const Laden = defineBehavior({
      name: "laden",
      listen: (on) => on(Adding, (_, { cancel }) => cancel("Too much to carry.")),
    });
    const { game, ada } = await scene(TOWER, { behaviors: [Laden] });
    const bob = await game.join("Bob");
    await game.turn(() => bob.thing.attach(Laden, {}));
    await ada.type("get hat", "give bob the hat");
    expect(await bob.type("accept hat")).toBe("Too much to carry.");
    expect(namesIn(ada.thing)).toEqual(["a straw hat"]);
  });
});
