import {
  create,
  defineCommand,
  defineGame,
  isSo,
  type Module,
  setAttribute,
  setFlag,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { light } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const WORLD = `
area: t
start: hall
kinds:
  oil: { is: item, name: a flask of oil }
  torch: { is: item, name: a torch, behaviors: { hearthwild.lamp: { burnsFor: 20s } } }
  lantern: { is: item, name: a lantern, behaviors: { hearthwild.lamp: { burnsFor: 20s, fuel: oil } } }
  box: { is: item, name: a box, behaviors: { container: {}, lockable: {} } }
  stick: { is: item, name: a stick, material: wood }
  wolf: { is: npc, name: a wolf, flags: [aggressive], behaviors: { combatant: { damage: 1 } } }
rooms:
  hall: { name: Hall, exits: { down: { to: cellar, door: { name: a hatch } }, east: garden } }
  cellar: { name: Cellar, traits: [dark], contents: [{ kind: item, name: a ruby }] }
  garden: { name: Garden, behaviors: { hearthwild.dark: { if: { self: { flag: night } }, depth: 2 } } }
`;

async function inCellar(kinds: string[], module: Module = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic, light, module] }),
    yaml: WORLD,
  });
  const ada = await game.join("Ada");
  await game.turn(() => kinds.map((kind) => create(`t/${kind}`, ada.thing)));
  await ada.type("down");
  return { game, ada, isDark: () => isSo("dark", game.room("t/cellar")) };
}

test("in the dark, one can feel a pack, what one drops, a door and the way out", async () => {
  const { ada } = await inCellar(["stick"]);
  expect(await ada.type("look")).toContain("A torch or a lamp would help.");
  expect(JSON.stringify(ada.events)).not.toContain("ruby");
  expect(await ada.type("drop stick", "get all")).toBe("You drop a stick.\nYou take a stick.");
  expect(await ada.type("close up", "open hatch", "up")).toMatch(/You open the hatch.\nHall/);
});

test("what one put down can be felt after a restart, and when its box is gone", async () => {
  const { game, ada } = await inCellar(["stick", "box", "oil"]);
  await ada.type(
    "put stick in box",
    "drop box",
    "drop oil",
    "get stick from box",
    "put stick in box",
  );
  await game.restart();
  const again = await game.join("Ada");
  await game.turn(() => {
    const box = game.room("t/cellar").children.find(({ name }) => name === "a box");
    box.children[0].placeIn(box.parent);
    box.destroy();
  });
  expect(await again.type("get oil", "get stick")).toBe(
    "You take a flask of oil.\nYou take a stick.",
  );
});

test("a lamp on the floor offers `light` again once it is filled", async () => {
  const { game, ada } = await inCellar(["lantern", "oil"]);
  await ada.type("up", "light lantern", "drop lantern");
  await game.tick(20);
  await ada.type("refuel lantern");
  expect(ada.last("contents").added[0].verbs).toContain("light");
});

test("another's light comes and goes, in text and panes, and the dark hides nobody from tell", async () => {
  const { game, ada } = await inCellar([]);
  const bob = await game.join("Bob");
  await game.turn(() => create("t/torch", bob.thing));
  await bob.type("light torch", "down");
  expect(ada.read()).toMatch(/Bob arrives from above.\nCellar/);
  expect(ada.last("room").contents.map(({ name }) => name)).toEqual(["a ruby", "Bob"]);
  await bob.type("put out torch", "say Boo", "tell ada Sorry");
  expect(ada.read()).toMatch(/Bob puts out a torch.\nDarkness.*\nSomeone says.*\nBob tells you/);
  expect(ada.last("room")).toMatchObject({ unseen: true, contents: [] });
});

test("fuel burns only while lit, warns, outlasts a restart, and can be renewed", async () => {
  const { game, ada, isDark } = await inCellar(["lantern", "oil"]);
  expect(await ada.type("fill lantern")).toContain("nearly full");
  await ada.type("light lantern");
  await game.tick(10);
  await ada.type("douse lantern");
  await game.tick(30);
  await ada.type("light lantern");
  await game.tick(9);
  expect(ada.read()).toBe("The lantern gutters. It will not last much longer.");
  await game.tick(1);
  expect(ada.read()).toMatch(/goes out.\nDarkness closes in. You could refuel the lantern/);
  await game.restart();
  const again = await game.join("Ada");
  expect(await again.type("light lantern")).toContain("has run dry");
  await again.type("refuel lantern with oil", "light lantern");
  expect([isDark(), again.thing.children.length]).toEqual([false, 1]);
});

test.each(["quit", "disconnect"])("a torch is not wasted after a %s", async (how) => {
  const { game, ada } = await inCellar(["torch"]);
  await ada.type("light torch");
  await (how === "quit" ? ada.type("quit") : ada.disconnect());
  await game.tick(40);
  const again = await game.join("Ada");
  expect(again.read()).toContain("Cellar");
  await game.tick(20);
  expect(again.read()).toContain("The torch burns down to nothing.");
  expect(again.thing.children).toEqual([]);
});

test("a shut box keeps light in, and what burns gives it for a while", async () => {
  const { game, ada, isDark } = await inCellar(["torch", "box", "stick"]);
  await ada.type("light torch", "put torch in box");
  expect(isDark()).toBe(false);
  expect(await ada.type("close box")).toContain("Darkness closes in.");
  expect(await ada.type("light stick")).toBe("You can't light the stick.");
  expect(await ada.type("burn stick")).toContain("You can see again.");
  await game.tick(30);
  expect(isDark()).toBe(true);
});

test("darkness can come by an `if`, and darkvision must match its depth", async () => {
  const { game, ada } = await inCellar([]);
  await game.turn(() => setAttribute(ada.thing, "darkvision", 1));
  await game.tick(1);
  expect(ada.read()).toMatch(/Cellar.*can see well enough/s);
  await ada.type("up", "east");
  await game.turn(() => setFlag(game.room("t/garden"), "night"));
  await game.tick(1);
  expect(ada.read()).toContain("Darkness closes in.");
  expect(ada.last("room").unseen).toBe(true);
});

test("creatures hunt in the dark, and their prey can feel them and fight back", async () => {
  const { game, ada } = await inCellar([]);
  await game.turn(() => create("t/wolf", game.room("t/cellar")));
  await game.tick(8);
  expect(ada.read()).toMatch(/Someone attacks you.*You [^\n]*the wolf/s);
  expect(ada.last("contents").added).toMatchObject([{ name: "a wolf" }]);
});

test("a game's own `light` wins, and lamps are then lit by `use`", async () => {
  const own = defineCommand({
    name: "light",
    help: "Mine.",
    run: ({ actor }) => actor.tell("Mine."),
  });
  const { ada } = await inCellar(["torch"], { commands: [own] });
  expect(await ada.type("light torch")).toBe("Mine.");
  expect(await ada.type("use torch")).toMatch(/You light the torch.\nCellar/);
});
