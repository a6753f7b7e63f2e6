import { Adding, defineBehavior } from "hearthwild";
import { describe, expect, test } from "vitest";
import { named, scene, TOWER, theOne } from "../../test-support/scenes.ts";

describe("walking", () => {
  test("is seen from both rooms, and an exit makes its way back", async () => {
    const { game, ada } = await scene();
    const bob = await game.join("Bob");
    bob.read();
    await ada.type("up");
    expect(ada.last("room")).toMatchObject({
      name: "Gallery",
      area: "Signal Tower",
      exits: [{ direction: "north", oneWay: true }, { direction: "down" }],
    });
    await ada.type("down");
    expect(bob.read()).toBe("Ada leaves up.\nAda arrives from above.");
  });

  test("a one-way exit makes no way back", async () => {
    const { ada } = await scene();
    expect(await ada.type("up", "north", "south")).toMatch(/You can't go that way\.$/);
  });

  test("into a room that refuses leaves the walker where they were, unseen", async () => {
    const Crowded = defineBehavior({
      name: "crowded",
      listen: (on) => on(Adding, (_, { cancel }) => cancel("No room.")),
    });
    const { game, ada } = await scene(
      TOWER.replace("name: Gallery", "behaviors: { crowded: {} }"),
      { behaviors: [Crowded] },
    );
    const bob = await game.join("Bob");
    bob.read();
    expect(await ada.type("up")).toBe("No room.");
    expect([ada.thing.parent?.name, bob.read()]).toEqual(["Hall", ""]);
  });

  test.each(["tower/store", "store", "STORE"])(
    "@goto %s takes a builder past the locked door",
    async (room) => {
      const { game } = await scene();
      const bea = await game.join("Bea", { role: "builder" });
      expect(await bea.type(`@goto ${room}`)).toMatch(/^Store/);
    },
  );
});

test("both sides of a door agree, before and after a restart", async () => {
  const { game, ada } = await scene();
  const bob = await game.join("Bob");
  expect(await ada.type("east", "open door", "unlock east")).toBe(
    "The oak door is locked.\nThe oak door is locked.\nYou don't have the key.",
  );
  await ada.type("get key", "unlock east", "open east door", "east", "close west", "lock door");
  expect(bob.read()).toMatch(/The oak door swings shut\.\nThe oak door clicks as it is locked\.$/);
  expect(bob.last("exits")?.exits[0]?.door).toEqual({
    name: "an oak door",
    closed: true,
    locked: true,
  });

  for (const _ of ["before", "after"]) {
    expect([await ada.type("west"), await bob.type("east")]).toEqual([
      "The oak door is locked.",
      "The oak door is locked.",
    ]);
    await game.restart();
  }
  await ada.type("unlock door", "open door");
  await game.restart();
  expect(await bob.type("east")).toMatch(/^Store/);
});

describe("a wanderer", () => {
  const yaml = `${TOWER}    contents: [{ kind: npc, name: a moth, behaviors: { wandering: { chancePercent: 100 } } }]\n`;

  test("is held by a closed door, as a player is", async () => {
    const { game, ada } = await scene(yaml);
    await game.tick(10);
    expect(theOne(game, "a moth").parent?.name).toBe("Store");
    await ada.type("get key", "unlock door", "open door");
    await game.tick();
    expect(ada.read()).toBe("A moth arrives from the east.");
  });

  test("sleeps while no player is in the area", async () => {
    const { game, ada } = await scene(yaml);
    await ada.type("get key", "unlock door", "open door", "quit");
    await game.tick(9);
    expect(theOne(game, "a moth").parent?.name).toBe("Store");
  });
});

test("a spawner replaces just the 3 of its 12 that were killed, wherever they had wandered", async () => {
  const yaml = TOWER.replace(
    "name: Hall",
    "behaviors: { spawner: { kind: guard, max: 12, delay: 5s } }",
  ).replace(
    "kinds:",
    "kinds:\n  guard: { is: npc, name: a guard, behaviors: { wandering: { chancePercent: 50 } } }",
  );
  const { game } = await scene(yaml);
  await game.tick(5);
  const away = named(game, "a guard").filter((guard) => guard.parent?.name === "Gallery");
  expect(away.length).toBeGreaterThanOrEqual(3);
  await game.turn(() => {
    for (const guard of away.slice(0, 3)) guard.destroy();
  });
  await game.restart();
  const counts = [];
  for (let tick = 0; tick < 12; tick += 1) {
    await game.tick();
    counts.push(named(game, "a guard").length);
  }
  expect(counts).toEqual([9, 9, 9, 9, 12, 12, 12, 12, 12, 12, 12, 12]);
});
