import { create, type Module, type Thing } from "hearthwild";
import { describe, expect, test } from "vitest";
import { named, scene, TOWER, theOne, yard } from "../../test-support/scenes.ts";
import { exitToward } from "../space/exit.ts";

/** Ada's sight can be changed, and Bob sees all as it is. */
async function start(yaml = TOWER, more: Module = {}) {
  const [hidden, masks] = [new Set<Thing>(), new Map<Thing, string>()];
  const { game, ada } = await scene(yaml, {
    ...more,
    perception: {
      canSee: (viewer, thing) => viewer.name !== "Ada" || !hidden.has(thing),
      nameFor: (viewer, thing) => (viewer.name === "Ada" ? masks.get(thing) : undefined),
    },
  });
  const bob = await game.join("Bob");
  /** What Ada reads while Bob types. */
  const watch = async (...lines: string[]) => {
    ada.read();
    await bob.type(...lines);
    return ada.read();
  };
  const hide = (name: string) => hidden.add(theOne(game, name));
  return { game, ada, bob, hidden, masks, watch, hide };
}

describe("a door", () => {
  const tries = (word: string) => [`open ${word}`, `unlock ${word} door`, "close door", "lock oak"];

  test.each(["door", "exit"])(
    "whose %s is hidden is refused as if there were none",
    async (what) => {
      const { game, ada, hidden } = await start();
      const hall = ada.thing.parent;
      hidden.add(what === "door" ? theOne(game, "an oak door") : exitToward(hall, "east").thing);
      expect((await ada.type(...tries("east"))).split("\n")).toEqual([
        "There is no door that way.",
        "There is no door that way.",
        "You see no door here.",
        "You see no oak here.",
      ]);
    },
  );

  test("that is hidden bars the way, and does not say what it is", async () => {
    const { ada, hide } = await start();
    hide("an oak door");
    expect(await ada.type("east")).toBe("Something bars your way.");
  });

  test("in a hidden exit is not seen to move, from either side", async () => {
    const { ada, bob, hidden, watch } = await start();
    hidden.add(exitToward(ada.thing.parent, "east").thing);
    await bob.type("get key");
    expect(await watch("unlock east", "open east")).toBe("");
    await bob.type("east");
    expect(await watch("close west")).toBe("");
    hidden.clear();
    expect(await watch("open west")).toBe("The oak door swings open.");
  });

  test("takes no key that is hidden, or in a hidden bag", async () => {
    const { ada, hidden, hide } = await start();
    await ada.type("get key", "get bag", "put key in bag");
    for (const name of ["a tin key", "a string bag"]) {
      hide(name);
      expect(await ada.type("unlock east")).toBe("You don't have the key.");
      hidden.clear();
    }
    expect(await ada.type("unlock east")).toBe("You unlock the oak door.");
  });
});

test("what is worn unseen is in no list, and no refusal", async () => {
  const { game, ada, hidden, hide } = await start();
  await ada.type("get hat", "wear hat");
  hide("a straw hat");
  expect(await ada.type("equipment", "inventory", "remove hat")).toBe(
    "You are wearing nothing special.\nYou are carrying nothing.\nYou are wearing no hat.",
  );
  await game.turn(() => void create("tower/hat", ada.thing));
  expect(await ada.type("wear hat")).toBe("You can't wear the straw hat.");
  hidden.clear();
  expect(await ada.type("wear hat")).toBe("Remove the straw hat first.");
});

describe("a gift", () => {
  test.each(["on", "off"])("that is hidden is not offered, with autoaccept %s", async (setting) => {
    const { ada, bob, watch, hide } = await start();
    await Promise.all([ada.type(`autoaccept ${setting}`), bob.type("get hat")]);
    hide("a straw hat");
    expect(await watch("give hat to ada")).toBe("");
    expect(bob.thing.children).toHaveLength(1);
  });

  test("that is hidden once it is on offer cannot be answered", async () => {
    const { ada, bob, hide } = await start();
    await bob.type("get hat", "give hat to ada");
    hide("a straw hat");
    ada.read();
    for (const line of ["accept", "refuse bob"])
      expect(await ada.type(line)).toBe("Nobody is offering you anything.");
  });

  test("from someone in a mask is accepted by the mask, and not by the name", async () => {
    const { ada, bob, masks, watch } = await start();
    await bob.type("get hat");
    masks.set(bob.thing, "a tall stranger");
    expect(await watch("give hat to ada")).toBe(
      "A tall stranger offers you a straw hat. You can accept or refuse.",
    );
    expect(await ada.type("accept bob")).toBe("You have been offered no bob.");
    expect(await ada.type("accept stranger")).toBe("A tall stranger gives you a straw hat.");
  });

  test("is not seen by those who cannot see its giver", async () => {
    const { game, bob, hidden, watch } = await start();
    await (await game.join("Cat")).type("autoaccept on");
    hidden.add(bob.thing);
    expect(await watch("get hat", "give hat to cat")).toBe("");
    expect(theOne(game, "a straw hat").parent?.name).toBe("Cat");
  });
});

test("a hidden Thing is not seen to roll or to crumble", async () => {
  const kinds = `kinds:
  ball:
    is: item
    name: a ball
    properties: [round]
    events: [{ on: dropped, call: decay }]`;
  const { game, bob, hidden, watch } = await start(yard("{ kind: ball, count: 2 }", kinds));
  hidden.add(bob.thing).add(named(game, "a ball")[0]);
  await bob.type("get all");
  expect(await watch("drop ball")).toBe("");
  expect(await watch("drop ball")).toContain("The ball crumbles away.");
  await game.turn(() => {
    hidden.add(create("item", bob.thing, { name: "a pea", properties: ["round"] }));
    create("item", bob.thing, { name: "a marble", properties: ["round"] });
  });
  expect(await watch("drop all")).toBe("The marble rolls a little way.");
});

test("Things in one disguise get one refusal, whatever they are", async () => {
  const fixtures = "{ kind: fixture, name: an anvil }, { kind: fixture, name: a mimic }";
  const { game, ada, masks } = await start(yard(fixtures));
  for (const thing of [...named(game, "an anvil"), ...named(game, "a mimic")])
    masks.set(thing, "a lump");
  expect(await ada.type("get all.lump")).toBe("You can't take the lump.");
});

test("the commands take the game's own small words, and say its sentences", async () => {
  const words = { in: ["en"], from: ["de"], all: ["todo"], to: ["a"], with: ["con"] };
  const { ada } = await start(TOWER, {
    language: {
      verbs: { east: ["este"] },
      words: { ...words, door: ["puerta"], the: ["la"], on: ["sí"] },
    },
    messages: { "slot.head": "cabeza", "match.nothingInside": "No hay nada." },
  });
  await ada.type("get key", "get hat", "wear hat");
  const lines = ["get todo de bag", "put key en bag", "get key de bag", "unlock este con key"];
  const answers = await ada.type(
    ...lines,
    "open la puerta",
    "autoaccept sí",
    "eq",
    "give key a bob",
  );
  expect(answers.split("\n")).toEqual([
    "No hay nada.",
    "You put a tin key in the string bag.",
    "You take a tin key from the string bag.",
    "You unlock the oak door.",
    "You open the oak door.",
    "Autoaccept is on.",
    "Cabeza: a straw hat",
    "You offer a tin key to Bob.",
  ]);
});
