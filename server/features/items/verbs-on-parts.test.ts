import {
  defineBehavior,
  defineCommand,
  type Module,
  Opened,
  type Perception,
  Used,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

const KINDS = `kinds:
  key: { is: item }
  gem: { is: item }
  anvil: { is: item, attributes: { weight: 50 } }
  box: { is: item, parts: { till: { behaviors: { container: {}, lockable: {} } } } }
  desk:
    is: fixture
    parts:
      drawer:
        behaviors: { container: { maxWeight: 10 }, lockable: { key: key } }
        parts: { tray: { behaviors: { container: {} } } }
      knob: { events: [{ on: used, call: unlock }], behaviors: { lockable: { locked: true } } }
`;

const start = (module: Module = {}, kinds = KINDS) =>
  scene(yard("desk, key, gem, anvil, box", kinds), module);

test.each(["get", "put", "use", "open", "close", "lock", "unlock"])(
  "a game's own `%s` wins, for parts too",
  async (name) => {
    const own = defineCommand({ name, help: "Mine.", run: ({ actor }) => actor.tell("Mine.") });
    const { ada } = await start({ commands: [own] });
    const args = { get: "gem from desk's drawer", put: "gem in drawer" }[name] ?? "desk's drawer";
    expect(await ada.type(`${name} ${args}`)).toBe("Mine.");
  },
);

test("a part and a Thing share their sentences", async () => {
  const { ada } = await start({ messages: { "put.you": "In goes {item}: {container}." } });
  await ada.type("get gem");
  expect(await ada.type("put gem drawer", "get gem drawer", "open drawer")).toBe(
    "In goes a gem: the desk's drawer.\nYou take a gem from the desk's drawer.\nThe desk's drawer is already open.",
  );
  expect(await ada.type("use knob", "open desk's leg", "open bag of holding")).toBe(
    "The desk's knob unlocks with a click.\nThe desk has no leg.\nYou see no bag holding here.",
  );
});

test("what is used on a part hears of it, and the part's owner does not", async () => {
  const Ear = defineBehavior({
    name: "ear",
    listen(on) {
      on(Used, ({ thing, part }, { actor, targetPart, handled }) => {
        actor.tell(`${(part ?? thing).name}: used, ${targetPart?.path ?? "alone"}`);
        handled();
      });
      on(Opened, ({ thing, part }, { actor }) => actor.tell(`${(part ?? thing).name}: opened`));
    },
  });
  const kinds = KINDS.replace("gem: { is: item", "gem: { is: item, behaviors: { ear: {} }")
    .replace("is: fixture", "is: fixture\n    behaviors: { ear: {} }")
    .replace("lockable: { key: key }", "lockable: { closed: true }, ear: {}");
  const { ada } = await start({ behaviors: [Ear] }, kinds);
  expect(await ada.type("use gem on desk's drawer")).toBe(
    "drawer: used, drawer\na gem: used, drawer",
  );
  expect(await ada.type("use drawer", "open drawer")).toBe(
    "drawer: used, alone\nYou open the desk's drawer.\ndrawer: opened",
  );
});

test("a drawer's lock and limits hold for a part of it, and a key that is shut in is not at hand", async () => {
  const { ada } = await start();
  await ada.type("get all", "put gem in tray");
  expect(await ada.type("put anvil in tray")).toBe("The desk's drawer can't take the weight.");
  await ada.type("close drawer", "put key in till", "close till");
  expect(await ada.type("get gem from tray", "lock drawer")).toBe(
    "The desk's drawer is closed.\nYou don't have the key.",
  );
  expect(await ada.type("look tray")).not.toContain("gem");
});

describe.each<[string, Perception, string]>([
  ["unseen", { canSee: ({ name }, thing) => name !== "Ada" || !thing.is("t/desk") }, "something"],
  [
    "in disguise",
    { nameFor: ({ name }, thing) => (name === "Ada" && thing.is("t/desk") ? "a rock" : undefined) },
    "the rock",
  ],
])("the parts of a Thing that is %s", (_, perception, known) => {
  const linesFor = (part: string) =>
    ["look", "use", "open", "close", "lock", "burn", "put gem in", "get gem from"].flatMap((verb) =>
      [part, `rock's ${part}`, `${part} of desk`].map((words) => `${verb} ${words}`),
    );

  test("are answered for as those that it lacks", async () => {
    const { ada } = await start({ perception });
    await ada.type("get gem");
    const answers = await ada.type(...linesFor("drawer"));
    expect(answers.replaceAll("drawer", "spigot")).toBe(await ada.type(...linesFor("spigot")));
    expect(await ada.type("look rock")).not.toMatch(/drawer|knob/);
  });

  test("go unnamed when another handles them", async () => {
    const { game, ada } = await start({ perception });
    const bob = await game.join("Bob");
    await bob.type("get gem");
    ada.read();
    expect(await bob.type("put gem in drawer", "close drawer")).toContain("the desk's drawer");
    expect(ada.read()).toBe(`Bob puts a gem in ${known}.\nBob closes ${known}.`);
  });
});
