import { move, Player } from "hearthwild";
import { expect, test } from "vitest";
import {
  goOffline,
  succeed,
  visitor,
  workshop,
} from "../../staff/building/test-support/workshop.ts";
import { named, namesIn, scene, TOWER, theOne } from "../../test-support/scenes.ts";

const DRAFT = `
area: forge
draft: true
rooms:
  floor:
    exits: { south: tower/hall, up: loft }
    contents:
      - { kind: item, name: a mighty sword }
      - { kind: tower/bag, name: a sack, keywords: [sack] }
      - { kind: npc, name: a smith, events: [{ on: heard, call: give, with: { kind: tower/pebble } }] }
  loft:
`;

async function forge() {
  const { game, ada: pat } = await scene({ "tower.yaml": TOWER, "forge.yaml": DRAFT });
  const bea = await game.join("Bea", { role: "admin" });
  await succeed(bea, "get bag", "get hat", "north");
  return { game, pat, bea };
}

test("a draft admits only staff, by any way in", async () => {
  const { game, pat } = await forge();
  expect(await pat.type("north")).toContain("still being built");
  expect(await game.turn(() => move(pat.thing, game.room("forge/loft")))).toContain(
    "still being built",
  );
});

test("its items do not leave in a hand or a bag, not even those made in play", async () => {
  const { bea } = await forge();
  await succeed(bea, "get sword");
  expect(await bea.type("south")).toContain("The mighty sword cannot leave");
  await succeed(bea, "put sword in net");
  expect(await bea.type("@goto hall")).toContain("The mighty sword cannot leave");
  await succeed(bea, "get sword from net", "drop sword", "say hello");
  expect(await bea.type("south")).toContain("The grey pebble cannot leave");
  await succeed(bea, "drop pebble", "south");
  expect(namesIn(bea.thing)).toEqual(["a string bag", "a straw hat"]);
});

test.each(["logs out", "is moved by force", "loses their role"])(
  "its items stay behind, and no others, when their holder %s",
  async (how) => {
    const { game, bea } = await forge();
    await succeed(
      bea,
      "get sword",
      "put sword in net",
      "get sack",
      "put hat in sack",
      "put net in sack",
    );
    if (how === "logs out") await bea.type("quit");
    else if (how === "is moved by force")
      await game.turn(() => move(bea.thing, game.room("tower/hall"), { force: true }));
    else await game.turn(() => bea.thing.require(Player).update({ role: "player" }));
    await game.tick();

    expect(bea.thing.area?.origin).not.toBe("forge/");
    expect(namesIn(bea.thing).sort()).toEqual(["a straw hat", "a string bag"]);
    expect(theOne(game, "a mighty sword").area?.origin).toBe("forge/");
    expect(theOne(game, "a sack").parent).toBe(game.room("forge/floor"));
  },
);

test("its items stay in it when a room is destroyed, and end with the area", async () => {
  const { game, bea } = await forge();
  await succeed(bea, "get sword", "get sack", "up", "drop sack", "@destroy here");
  expect([bea.thing.parent, named(game, "a sack")]).toEqual([game.room("forge/floor"), []]);
  await succeed(bea, "@undo");
  expect(named(game, "a sack").map(({ area }) => area)).toEqual([bea.thing.area]);
  await succeed(bea, "say hello", "@destroy area");
  expect(namesIn(bea.thing)).toEqual(["a string bag", "a straw hat"]);
  expect(named(game, "a mighty sword")).toEqual([]);
});

test("opening it, in the game or in its file, lets players in and items out", async () => {
  const { game, pat, bea } = await forge();
  await succeed(bea, "@area open", "get sword", "south", "@undo");
  expect(await pat.type("north")).toContain("still being built");
  await game.restart({
    yaml: { "tower.yaml": TOWER, "forge.yaml": DRAFT.replace("draft: true", "") },
  });
  await succeed(pat, "north", "get sack", "south");
  expect(namesIn(pat.thing)).toEqual(["a sack"]);
});

test("closing an area shows its players out with all that they had, offline ones too", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@create 2 item a pear");
  const [bob, cyd] = [
    await visitor(game, "Bob", "den/entrance"),
    await visitor(game, "Cyd", "den/entrance"),
  ];
  await succeed(bob, "get pear");
  await goOffline(game, cyd);

  await succeed(ada, "@area draft", "get pear");
  expect([bob.thing.parent?.name, namesIn(bob.thing)]).toEqual(["Hall", ["a pear"]]);
  expect((await game.join("Cyd")).thing.parent?.name).toBe("Hall");
  expect(await ada.type("@goto hall")).toContain("cannot leave");
});
