import {
  Container,
  create,
  createInstance,
  defineBehavior,
  discardInstance,
  type Module,
  move,
  refuse,
  thingsWith,
} from "hearthwild";
import type { TestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { plainGame, scene, theOne } from "../../test-support/scenes.ts";
import { IDLE_TICKS, inMemoryNow, madeSoFar } from "../areas/test-support/road.ts";
import { setRole } from "../characters/roles.ts";
import { files, WILDS } from "../frontier/test-support/small-world.ts";

const Cursed = defineBehavior({ name: "cursed" });
const UNMARKED: Module = { behaviors: [Cursed] };
const MARKED: Module = { behaviors: [Cursed], findable: [Cursed] };

const HOME = `
area: home
start: yard
kinds:
  idol: { is: item, behaviors: { cursed: {} } }
  coin: { is: item }
  penny: { is: coin }
rooms:
  yard: { contents: [idol, { id: cup, kind: item, name: a cup }, penny] }
`;
const FILES = {
  "home.yaml": HOME,
  "cave.yaml": "{ area: cave, rooms: { den: { name: Den, behaviors: { cursed: {} } } } }",
  "moor.yaml": "{ area: moor, rooms: { bog: { name: Bog } } }",
  "wood.yaml": "{ area: wood, rooms: { glade: {} } }",
};
const AUTHORED = ["Den", "an idol"];

const start = (module = MARKED, options = {}) =>
  scene(FILES, module, { areasOnDemand: true, ...options });
const cursed = (game: TestGame, type = Cursed) =>
  game.turn((world) =>
    thingsWith(world, type)
      .map(({ name }) => name)
      .sort(),
  );
const indexed = async ({ store }: TestGame) => (await store.listRecords("findable/cursed")).length;

/** Leaves a penny on the moor, and Ada offline with all from the yard, and lets both leave memory. */
async function scatter({ game, ada }) {
  await ada.type("get all", "quit");
  await game.turn(() => create("home/penny", game.room("moor/bog"), { name: "a lost penny" }));
  await game.tick(IDLE_TICKS);
  expect(inMemoryNow(game)).toEqual(["home"]);
}

test("it finds what is in areas never entered, out of memory, offline or in an instance", async () => {
  const { game, ada } = await start();
  await game.turn((world) => {
    create("home/idol", game.room("moor/bog"), { name: "a sunken idol" });
    createInstance(world, "cave");
    ada.thing.attach(Cursed, {});
  });
  await scatter({ game, ada });
  await game.restart();
  const listThings = vi.spyOn(game.store, "listThings");
  expect(await cursed(game)).toEqual(["Ada", "Den", "Den", "a sunken idol", "an idol"]);
  expect(madeSoFar(game)).toEqual(["cave", "home", "moor"]);
  expect(listThings).not.toHaveBeenCalled();
});

test("it follows attach, detach, destroy, a discard and a rollback, within the turn too", async () => {
  const { game, ada } = await start();
  const cup = theOne(game, "a cup");
  await game.turn((world) => {
    const [one, other] = [cup.attach(Cursed, {}), cup.attach(Cursed, {})];
    cup.detach(one);
    expect(thingsWith(world, Cursed)).toContain(cup);
    cup.detach(other);
    expect(thingsWith(world, Cursed)).not.toContain(cup);
  });
  const undone = game.turn(() => {
    ada.thing.attach(Cursed, {});
    theOne(game, "an idol").destroy();
    refuse("No.");
  });
  await expect(undone).rejects.toThrow("No.");
  expect(await cursed(game)).toEqual(AUTHORED);
  await game.turn((world) => discardInstance(createInstance(world, "cave")));
  await game.turn(() => theOne(game, "an idol").destroy());
  expect(await indexed(game)).toBe(1);
  expect(await cursed(game)).toEqual(["Den"]);
});

test("it finds a frontier room whose kind has the behavior", async () => {
  const wilds = WILDS.replace("properties: [damp]", "behaviors: { cursed: {} }").replace(
    "feature: road",
    "feature: road, is: field",
  );
  const { game, ada } = await scene(files({ wilds }), MARKED, { areasOnDemand: true });
  await ada.type("north", "north");
  expect(ada.thing.parent.has(Cursed)).toBe(true);
  const { id } = ada.thing.parent;
  await ada.type("south", "south");
  await game.restart();
  expect(await game.turn((world) => thingsWith(world, Cursed).map((each) => each.id))).toEqual([
    id,
  ]);
});

test("it leaves out the shelf, until that gives the Thing back", async () => {
  const { game } = await start();
  await game.reload({ ...FILES, "home.yaml": HOME.replace("[idol, ", "[") });
  expect(await cursed(game)).toEqual(["Den"]);
  await game.restart();
  await game.reload(FILES);
  expect(await cursed(game)).toEqual(AUTHORED);
});

const CURSED_COINS = HOME.replace(
  "coin: { is: item",
  "coin: { is: item, behaviors: { cursed: {} }",
);
const WITH_PENNIES = ["Den", "a lost penny", "a penny", "an idol"];

test.each(["reload", "restart", "crash"])("it follows an edit of a kind, by a %s", async (how) => {
  const { game, ada } = await start();
  await scatter({ game, ada });
  const yaml = { ...FILES, "home.yaml": CURSED_COINS };
  await (how === "restart" ? game.restart({ yaml }) : game.reload(yaml));
  if (how === "crash") await game.restart();
  expect(await cursed(game)).toEqual(WITH_PENNIES);
  await game.tick(IDLE_TICKS);
  await game.reload(FILES);
  expect(await cursed(game)).toEqual(AUTHORED);
  expect(await indexed(game)).toBe(2);
});

test("it follows a builder's edit of a kind, and its undoing", async () => {
  const { game, ada } = await start();
  await scatter({ game, ada });
  const bob = await game.join("Bob");
  await game.turn(() => setRole(bob.thing, "admin"));
  await bob.type("@set kind coin cursed = true");
  expect(await cursed(game)).toEqual(WITH_PENNIES);
  await bob.type("@undo");
  expect(await cursed(game)).toEqual(AUTHORED);
});

test("it follows an edit of the line of a Thing that was carried off", async () => {
  const { game, ada } = await start();
  await scatter({ game, ada });
  const home = HOME.replace("a cup }", "a cup, behaviors: { cursed: {} } }");
  await game.reload({ ...FILES, "home.yaml": home });
  expect(await cursed(game)).toEqual(["Den", "a cup", "an idol"]);
});

test("it follows an edit of a kind in code", async () => {
  const { game, ada } = await start();
  await ada.type("quit");
  const kinds = { player: { behaviors: { cursed: {} } } };
  await game.restart({ game: plainGame({ ...MARKED, kinds }) });
  expect(await cursed(game)).toEqual(["Ada", ...AUTHORED]);
});

test("a world that was stored without the mark is surveyed once, in the background", async () => {
  const { game, ada } = await start(UNMARKED);
  await game.turn(() => move(ada.thing, game.room("cave/den")));
  await game.turn(() => move(ada.thing, game.room("home/yard")));
  await game.turn(() => game.room("moor/bog").attach(Cursed, {}));
  await scatter({ game, ada });
  expect([await indexed(game), await game.store.listRecords("findable")]).toEqual([0, []]);

  await game.restart({ game: plainGame(MARKED) });
  await game.tick(5);
  expect([await indexed(game), inMemoryNow(game)]).toEqual([3, ["home"]]);
  const listThings = vi.spyOn(game.store, "listThings");
  await game.restart();
  const home = HOME.replace("idol: {", "idol: { description: Ugly.,").replace(
    "penny]",
    "penny, coin]",
  );
  await game.reload({ ...FILES, "home.yaml": home });
  expect(await cursed(game)).toEqual(["Bog", ...AUTHORED]);
  expect(listThings).not.toHaveBeenCalled();
});

test("an index is dropped with its mark, and is right when that returns", async () => {
  const { game, ada } = await start();
  await game.restart({ game: plainGame(UNMARKED) });
  expect(await indexed(game)).toBe(0);
  await game.turn(() => ada.thing.attach(Cursed, {}));
  await ada.type("quit");
  await game.restart({ game: plainGame(MARKED) });
  expect(await cursed(game)).toEqual(["Ada", ...AUTHORED]);
});

test("a game may look up another module's behavior", async () => {
  const { game, ada } = await start({ ...UNMARKED, findable: [Container] });
  await game.turn(() => create("item", ada.thing, { name: "a box", behaviors: { container: {} } }));
  expect(await cursed(game, Container)).toEqual(["a box"]);
});

test("mistakes name their cures", async () => {
  const { game } = await start(UNMARKED);
  await expect(cursed(game)).rejects.toThrow("add it to the game's `findable`");
  await expect(cursed(game, "cursed")).rejects.toThrow("what defineBehavior returned");
  for (const findable of [["cursed"], [defineBehavior({ name: "other" })]])
    await expect(start({ ...UNMARKED, findable })).rejects.toMatchObject({
      code: "FINDABLE_UNKNOWN",
    });
  const store = Object.assign(new MemoryStore(), { listThings: undefined });
  await expect(start(MARKED, { store })).rejects.toMatchObject({ code: "STORE_CANNOT_LIST" });
});
