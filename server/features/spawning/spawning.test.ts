import { describe, expect, test } from "vitest";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";

const limits = { spawnedThings: 20 };
const times = (count: number, ...lines: string[]) => Array(count).fill(lines).flat();

/** A row of 40 rooms, with `first` in the room where Ada stands. */
function corridor(first: string, kinds: string) {
  const rooms = Array.from({ length: 40 }, (_, n) => `  r${n}: { exits: { east: r${n + 1} } }`);
  return `${yard(first, `kinds:\n${kinds}`)}    exits: { east: r0 }\n${rooms.join("\n")}\n  r40: {}`;
}

describe("creatures that make more of their own kind", () => {
  const roams = "wandering: { chancePercent: 100 }";
  const spawner = (kind: string) => `spawner: { kind: ${kind}, max: 2, delay: 1s }`;
  const calls = (kind: string) =>
    `events: [{ on: periodic, call: spawn, with: { kind: ${kind} } }]`;
  const slime = (features: string, key = "slime") =>
    `  ${key}: { is: npc, name: a slime, ${features} }\n`;

  test.each([
    ["by a spawner", slime(`behaviors: { ${roams}, ${spawner("slime")} }`), 23],
    ["by `spawn`", slime(`behaviors: { ${roams} }, ${calls("slime")}`), 21],
    [
      "through a ring of kinds",
      slime(`behaviors: { ${roams} }, ${calls("ooze")}`) +
        slime(`behaviors: { ${roams}, ${spawner("slime")} }`, "ooze"),
      21,
    ],
    [
      "through what they hold",
      `${slime("contents: [egg]")}  egg: { is: item, behaviors: { ${spawner("slime")} } }`,
      13,
    ],
  ])("%s are bounded, across a restart, and builders are told", async (_how, kinds, most) => {
    const { game } = await scene(corridor("slime", kinds), {}, { limits });
    const bea = await game.join("Bea", { role: "builder" });
    await game.tick(10);
    expect(named(game, "a slime")).toHaveLength(most);
    expect(bea.read().match(/the limit spawnedThings/g)).toHaveLength(1);

    await game.restart();
    await game.tick(3);
    expect(named(game, "a slime")).toHaveLength(most);

    await game.turn(() => {
      for (const each of named(game, "a slime").slice(-5)) each.destroy();
    });
    await game.tick(6);
    expect(named(game, "a slime")).toHaveLength(most);
  });

  test("but authored spawners keep all that they were given", async () => {
    const nest = "{ kind: fixture, count: 3, behaviors: { spawner: { kind: rat, max: 15 } } }";
    const { game } = await scene(yard(nest), {}, { limits });
    expect(named(game, "a rat")).toHaveLength(45);
  });
});

const ITEMS = `kinds:
  coin: { is: item }
  letter: { is: item }
  satchel: { is: item, behaviors: { container: {} }, contents: [coin] }`;

const clerk = (binding: string) =>
  yard(
    `{ kind: npc, name: a clerk, events: [${binding}] }, { kind: item, name: a chest, behaviors: { container: {} } }`,
    ITEMS,
  );

describe("a gift for whoever lacks one", () => {
  const replacing = (kind: string) =>
    clerk(`{ on: asked, if: { actor: { lacks: ${kind} } }, call: give, with: { kind: ${kind} } }`);

  test.each(["drop letter", "put letter in chest", "give letter to clerk"])(
    "is the same one after `%s`, and a new one if it is gone",
    async (line) => {
      const { game, ada } = await scene(replacing("letter"));
      await ada.type(...times(3, "talk to clerk", line));
      await game.restart();
      expect(await ada.type("talk to clerk")).toContain("gives you a letter");
      expect(theOne(game, "a letter").parent).toBe(ada.thing);

      await game.turn(() => theOne(game, "a letter").destroy());
      await ada.type("talk to clerk");
      expect(theOne(game, "a letter").parent).toBe(ada.thing);
    },
  );

  test("comes back without being refilled", async () => {
    const { game, ada } = await scene(replacing("satchel"));
    await ada.type("talk to clerk", "get coin from satchel", "drop satchel", "talk to clerk");
    expect(namesIn(ada.thing)).toEqual(["a coin", "a satchel"]);
    expect(namesIn(theOne(game, "a satchel"))).toEqual([]);
  });

  test("stays where it is, with all that it holds, once something else has been put in it", async () => {
    const { game, ada } = await scene(replacing("satchel"));
    await ada.type("talk to clerk", "get chest", "put chest in satchel", "drop satchel");
    expect(await ada.type("talk to clerk")).toContain("gives you a satchel");
    const holders = theOne(game, "a chest").ancestors.slice(0, 2);
    expect(holders.map(({ name }) => name)).toEqual(["a satchel", "Yard"]);
  });

  test("reaches full hands, and does not lie where anyone may take it", async () => {
    const { game, ada } = await scene(replacing("letter"), {}, { limits: { carriedThings: 1 } });
    await ada.type("get chest", "talk to clerk");
    expect(theOne(game, "a letter").parent).toBe(ada.thing);
  });

  test("is remembered while its owner asks for another in a draft", async () => {
    const draft = `area: d\ndraft: true\nrooms:\n  den:\n    exits: { south: t/yard }\n    contents:\n      - { kind: npc, name: a clerk, events: [{ on: asked, if: { actor: { lacks: t/letter } }, call: give, with: { kind: t/letter } }] }`;
    const { game } = await scene({ "t.yaml": replacing("letter"), "d.yaml": draft });
    const bea = await game.join("Bea", { role: "admin" });
    const ask = ["talk to clerk", "drop letter"];
    await bea.type(...times(3, ...ask, "north", ...ask, "south"));
    expect(named(game, "a letter").map(({ area }) => area?.origin)).toEqual(["t/", "d/"]);
  });

  test("stays with another player who took it, though a friend gets only so many", async () => {
    const { game, ada } = await scene(replacing("letter"));
    const bob = await game.join("Bob");
    await ada.type("talk to clerk", "put letter in chest");
    await bob.type("get chest", "drop chest");
    for (let round = 0; round < 15; round += 1) {
      await ada.type("talk to clerk", "drop letter");
      await bob.type("get letter from the floor");
    }
    expect(namesIn(theOne(game, "a chest"))).toEqual(["a letter"]);
    expect(namesIn(bob.thing)).toHaveLength(9);
    expect(await ada.type("talk to clerk")).toContain("try again in an hour");

    await game.tick(3600);
    expect(await ada.type("talk to clerk")).toContain("gives you a letter");
  });
});

test.each([
  ["give", "{ on: asked, call: give, with: { kind: coin } }", ["talk to clerk", "drop coin"]],
  ["spawn", "{ on: asked, call: spawn, with: { kind: coin } }", ["talk to clerk", "get coin"]],
])("%s makes only so many for a player, and no fewer for the next", async (_, binding, lines) => {
  const { game, ada } = await scene(clerk(binding), {}, { limits });
  await ada.type(...times(30, ...lines));
  await game.restart();
  await ada.type(...lines);
  expect(named(game, "a coin")).toHaveLength(20);

  await (await game.join("Bob")).type(...lines);
  expect(named(game, "a coin")).toHaveLength(21);
  await game.turn(() => named(game, "a coin")[0]?.destroy());
  await ada.type(...times(2, ...lines));
  expect(named(game, "a coin")).toHaveLength(21);
});

test("an exchange that doubles ends, and then takes no price", async () => {
  const yaml = clerk(
    "{ on: item_offered, call: exchange, with: { takes: coin, gives: [coin, coin] } }",
  ).replace("contents: [{", "contents: [coin, {");
  const { ada } = await scene(yaml, {}, { limits });
  await ada.type("get coin", ...times(30, "give coin to clerk"));
  expect(ada.thing.children).toHaveLength(21);
  expect(await ada.type("give coin to clerk")).toMatch(/as many of those.*\n.*does not take it/);
});

test("one player cannot hoard without end what a place keeps making, or empty it for others", async () => {
  const yaml = clerk("{ on: periodic, call: spawn, with: { kind: coin, max: 1 } }");
  const { game, ada } = await scene(yaml, {}, { limits });
  const bob = await game.join("Bob");
  for (const player of [ada, bob]) {
    for (let round = 0; round < 25; round += 1) {
      await game.tick();
      await player.type("get coin", "put coin in chest");
    }
  }
  expect(namesIn(theOne(game, "a chest"))).toHaveLength(40);
});
