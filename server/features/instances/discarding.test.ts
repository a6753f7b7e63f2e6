import {
  Arrived,
  create,
  defineBehavior,
  discardInstance,
  instanceOf,
  instancesOf,
  move,
  Player,
} from "hearthwild";
import { createGold, goldOf } from "hearthwild/rpg";
import { expect, test, vi } from "vitest";
import { leaveCorpse } from "../../rulesets/rpg/death/corpse.ts";
import { storedRows } from "../../test-support/scenes.ts";
import { allIn, atTheGate, FILES } from "./test-support/crypt.ts";

test("an untouched copy leaves nothing", async () => {
  const { game, ada, enter, discard } = await atTheGate();
  const id = await enter(ada);
  game.fixDice(0.9);
  await ada.type("use rope", "north", "kill rat");
  await game.tick(10);
  expect(await ada.type("look")).toContain("corpse");
  await discard(id);
  expect(ada.read()).toMatch(/no more[\s\S]*The Inn/);
  // What a player's own act has made is theirs.
  expect(allIn(game.room("town/inn"))).toEqual(["Ada", "a dice"]);
});

test("nothing is lost that a player dropped, stored, gave away or left in a corpse", async () => {
  const { game, ada, enter, discard, inside } = await atTheGate();
  await ada.type("get all", "put ring in bag");
  await game.turn(() => createGold(20 - goldOf(ada.thing), ada.thing));
  const id = await enter(ada);
  await ada.type("get key", "get charm", "north", "put bag in urn", "give cup to warden");
  await ada.type("drop key", "drop 5 gold", "give 7 gold to warden", "put 2 gold in urn");
  await game.turn(() => {
    leaveCorpse(
      ada.thing,
      ada.thing.children.filter(({ name }) => name === "a pebble"),
    );
    create("npc", game.room("town/gate"), { name: "a mule" }).placeIn(inside(id, "tomb"));
    create("item", inside(id, "tomb"), { name: "a forged blade" });
  });
  expect(goldOf(ada.thing)).toBe(6);
  await game.restart();
  await discard(id);
  await game.restart();
  const inn = game.room("town/inn");
  expect(allIn(inn)).toEqual([
    ...["Ada", "a bag", "a bone key", "a charm", "a cup", "a forged blade"],
    // With the ten that the dropped five had joined.
    ...["a heap of 24 gold coins", "a mule", "a pebble", "a ring"],
  ]);
  expect(await ada.type("look in bag")).toContain("a ring");
});

test("it moves the link-dead out, from a copy that is out of memory, and the offline come back safe", async () => {
  const { game, ada, enter, discard } = await atTheGate({}, { areasOnDemand: true });
  const bob = await game.join("Bob");
  const id = await enter(ada, bob);
  await bob.type("get key", "quit");
  await ada.disconnect();
  await game.restart();
  expect(game.world.things.find(id)).toBeUndefined();
  await discard(id);
  await game.join("Ada");
  await game.join("Bob");
  expect([ada, bob].map(({ thing }) => thing.parent?.name)).toEqual(["The Inn", "Town Gate"]);
  expect(await bob.type("inventory")).toContain("a bone key");
});

test("a Thing that is loaded on demand elsewhere is not missed", async () => {
  const Trunk = defineBehavior({ name: "trunk", onDemand: true });
  const { game, enter, discard, inside } = await atTheGate(
    { behaviors: [Trunk] },
    { limits: { idleUnloadSeconds: 5 } },
  );
  const id = await enter();
  const trunk = await game.turn(() => {
    const made = create("item", game.room("town/gate"), { behaviors: { trunk: {} } });
    made.placeIn(inside(id, "tomb"));
    return made.id;
  });
  await game.tick(15);
  await game.restart();
  await discard(id);
  await game.restart();
  expect(await game.turn((world) => world.things.need(trunk)?.parent?.name)).toBe("The Inn");
});

test("a game may discard a copy as its last player leaves, even by a discard", async () => {
  const { game, ada, enter, discard } = await atTheGate({
    listen: (on) =>
      on(Arrived, ({ from, to }) => {
        const left = from && instanceOf(from);
        if (left && !left.children.some((room) => room.children.some((each) => each.has(Player))))
          discardInstance(left, { to });
      }),
  });
  await enter(ada);
  await ada.type("get key", "drop key", "open hatch", "up");
  expect(allIn(game.room("town/gate"))).toContain("a bone key");
  await discard(await enter(ada));
  expect(await game.turn((world) => instancesOf(world, "crypt"))).toEqual([]);
});

test("a discard that cannot empty the copy changes nothing", async () => {
  const { ada, enter, discard } = await atTheGate({
    listen: (on) =>
      on(Arrived, ({ mover, from, to }) => {
        if (from && to.name === "The Inn") move(mover, from);
      }),
  });
  const id = await enter(ada);
  await expect(discard(id)).rejects.toThrow("cannot be emptied");
  expect(instanceOf(ada.thing)?.id).toBe(id);
});

test("a thousand copies leave no rows, no records and no memory", {
  timeout: 300_000,
}, async () => {
  const { game, ada, enter, discard } = await atTheGate();
  const records = new Set<string>();
  const commit = game.store.commit.bind(game.store);
  vi.spyOn(game.store, "commit").mockImplementation((changes) => {
    for (const { collection, key } of changes.records) records.add(`${collection} ${key}`);
    for (const { collection, key } of changes.deletedRecords)
      records.delete(`${collection} ${key}`);
    return commit(changes);
  });
  const ids = [];
  const play = async (times: number) => {
    for (let count = 0; count < times; count += 1) {
      ids.push(await enter(ada));
      await game.turn(() => move(ada.thing, ada.thing.area.children[1]));
      await game.turn((world) => instancesOf(world, "crypt"));
      await discard(ids.at(-1));
    }
    await game.tick(20);
    return [storedRows(game).length, [...records].sort(), game.world.things.count];
  };
  const afterOne = await play(1);
  expect(await play(1000)).toEqual(afterOne);
  expect(ids.filter((id) => game.world.things.knows(id))).toEqual([]);
  expect(ada.last("map")?.gone).toHaveLength(3);
});

test("a discard into a draft goes to the start room, where players can reach their things", async () => {
  const yaml = {
    ...FILES,
    "works.yaml": "{ area: works, draft: true, rooms: { pit: { name: Pit } } }",
  };
  const { game, ada, enter } = await atTheGate({}, { yaml });
  await enter(ada);
  await ada.type("get key", "drop key");
  await game.turn(() => discardInstance(ada.thing.area, { to: game.room("works/pit") }));
  expect(await ada.type("look")).toMatch(/Town Gate.*a bone key/s);
});
