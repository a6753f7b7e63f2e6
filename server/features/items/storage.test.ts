import { create, Lockable } from "hearthwild";
import { expect, test, vi } from "vitest";
import { Custody } from "../../engine/core/template.ts";
import { goOffline, succeed, workshop } from "../../staff/building/test-support/workshop.ts";
import { inMemory, namesIn, plainGame, scene, theOne, yard } from "../../test-support/scenes.ts";
import { CodeLayer } from "../blueprint/layers.ts";
import { isStoredInParent, noteStorage } from "./storage.ts";

const world = (behaviors: string, contents = "chest, ruby, pearl") =>
  yard(
    contents,
    `kinds:
  chest: { is: item, name: a chest, behaviors: { ${behaviors} } }
  pouch: { is: item, name: a pouch, behaviors: { container: {} } }
  ruby: { is: item, name: a ruby }
  pearl: { is: item, name: a pearl }`,
  );
const [CHEST, BLOCK] = [world("container: {}"), world("")];
const STORE_RUBY = ["get ruby", "put ruby in chest"];

test.each(["get ruby from chest", "get all from chest", "get ruby chest"])(
  "what was stored in a former container is seen, and comes out with `%s`",
  async (line) => {
    const { game, ada } = await scene(CHEST);
    await ada.type(...STORE_RUBY);
    await game.reload(BLOCK);
    expect(await ada.type("look chest")).toContain("It holds a ruby.");
    expect(await ada.type("get pearl", "put pearl in chest")).toContain("is no container");
    expect(await ada.type(line)).toBe("You take a ruby from the chest.");
    expect(await ada.type("look chest")).not.toMatch(/holds|empty/);
    expect(await ada.type("get all from chest")).toBe("The chest is no container.");
  },
);

test("so is what an offline character carries, and the reverse change leaves all as it was", async () => {
  const { game, ada } = await scene(CHEST);
  await ada.type(...STORE_RUBY, "get chest");
  const before = inMemory(game);
  await game.reload(BLOCK);
  await game.reload(CHEST);
  expect(inMemory(game)).toEqual(before);

  await goOffline(game, ada);
  await game.reload(BLOCK);
  await game.join("Ada");
  expect(await ada.type("get ruby from chest")).toBe("You take a ruby from the chest.");
});

test("a builder's undo leaves in reach what was made in a chest since", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@create fixture a crate", "@set crate container = true");
  await game.turn(() => create("item", theOne(game, "a crate"), { name: "a nail" }));
  await succeed(ada, "@undo");
  expect(await ada.type("get nail from crate")).toBe("You take a nail from the crate.");
});

test("a lock that remains still guards it", async () => {
  const { game, ada } = await scene(world("container: {}, lockable: {}"));
  await ada.type(...STORE_RUBY, "close chest");
  await game.reload(world("lockable: {}"));
  expect(theOne(game, "a chest").require(Lockable).state.closed).toBe(true);
  expect(await ada.type("look chest", "get ruby chest")).not.toContain("a ruby");
  expect(await ada.type("get ruby from chest")).toBe("The chest is closed.");
  expect(await ada.type("open chest", "get ruby from chest")).toContain("You take a ruby");
});

test("all that is in a Thing whose kind is unknown can be taken", async () => {
  const { game, ada } = await scene(yard(""), { kinds: { urn: { is: "fixture" } } });
  await game.turn(() => {
    const urn = create("urn", game.room("t/yard"), { name: "an urn" });
    create("item", urn, { name: "a bone" });
  });
  expect(await ada.type("get bone from urn")).toBe("The urn is no container.");
  // As in data from a release that kept no copy of the code's kinds.
  await game.turn((world) => world.records(CodeLayer).set("kind:urn", undefined));
  await game.restart({ game: plainGame() });
  expect(await ada.type("get bone from urn")).toBe("You take a bone from the urn.");
});

test("what was never stored stays out of reach, even beside what was", async () => {
  const { game, ada } = await scene(
    world("container: {}", "chest, ruby, { kind: npc, name: Ned }"),
  );
  await ada.type(...STORE_RUBY, "get ruby from chest", "give ruby to ned");
  expect(await ada.type("get ruby from ned")).toBe("Ned is no container.");

  const [chest, ruby] = [theOne(game, "a chest"), theOne(game, "a ruby")];
  await game.turn(() => create("t/pearl", chest));
  await game.reload(world("", "chest, ruby, { kind: npc, name: Ned }"));
  await game.turn(() => ruby.placeIn(chest));
  expect(await ada.type("look chest")).toContain("It holds a pearl.");
  await ada.type("get all from chest");
  expect(namesIn(chest)).toEqual(["a ruby"]);
});

test("what falls out of a pouch in a former container is in reach", async () => {
  const { game, ada } = await scene(CHEST);
  const chest = theOne(game, "a chest");
  const nail = await game.turn(() => create("item", create("t/pouch", chest), { name: "a nail" }));
  await game.reload(BLOCK);
  await game.turn(() => nail.placeIn(chest));
  expect(await ada.type("get nail from chest")).toBe("You take a nail from the chest.");
});

test("a Thing that is made in a container is written once, and is still one of a hoard", async () => {
  const { game } = await scene(CHEST);
  const commit = vi.spyOn(game.store, "commit");
  const pearl = await game.turn(() => create("t/pearl", theOne(game, "a chest")));
  const rows = commit.mock.calls.flatMap(([{ things }]) => things);
  expect(rows.map((row) => [row.id, isStoredInParent(row)])).toEqual([[pearl.id, true]]);
  expect(pearl.pattern).toBe(pearl.template);
});

test("`noteStorage` marks what an earlier release stored, once, and nothing else", async () => {
  const { game, ada } = await scene(CHEST);
  await ada.type(...STORE_RUBY);
  const ruby = theOne(game, "a ruby");
  await game.turn(() => ruby.write(Custody, "storedIn", undefined));
  const commit = vi.spyOn(game.store, "commit");
  for (let pass = 0; pass < 2; pass += 1)
    await game.turn(({ things }) => [...things.loaded()].forEach(noteStorage));
  expect(commit.mock.calls.flatMap(([{ things }]) => things)).toMatchObject([{ id: ruby.id }]);
  await game.reload(BLOCK);
  expect(await ada.type("get ruby from chest")).toBe("You take a ruby from the chest.");
});
