import { expect, test } from "vitest";
import { removeFrontierExit, setFrontierExit } from "./frontier-exits.ts";
import { files, startSmallWorld, TOWN, waysOut, whereIs } from "./test-support/small-world.ts";

const GATE = /^ {2}gate: .*$/m;
const GATELESS = TOWN.replace(', exits: { north: "0,2" }', "");
const DEMOLISHED = TOWN.replace(GATE, "").replace("north: gate, ", "");

test("a gate's door is one door from both sides, also after a restart", async () => {
  const door = '{ to: "0,2", door: { name: a wicket } }';
  const { world, ada } = await startSmallWorld({ town: TOWN.replace('"0,2"', door) });
  await ada.type("north", "north", "close wicket");
  await world.restart();
  await ada.type("south");
  expect(whereIs(ada)).toBe("0,2");
  await ada.type("open wicket", "south");
  expect(ada.last("room")).toMatchObject({
    name: "Gate",
    exits: [{ door: { closed: false } }, {}],
  });

  await ada.type("north", "close wicket");
  await world.reload(files());
  expect(await ada.type("south")).toContain("Gate");
});

test.each([
  ["loses its exit", GATELESS, "Gate"],
  ["is moved", TOWN.replace('"0,2"', '"30,30"'), "Gate"],
  ["is demolished", DEMOLISHED, "Square"],
])("the way back outlasts a gate that %s", async (_, town, arrival) => {
  for (const apply of ["reload", "restart"]) {
    const { world, ada } = await startSmallWorld();
    await ada.type("north", "north");
    const yaml = files({ town });
    await (apply === "reload" ? world.reload(yaml) : world.restart({ yaml }));
    await ada.type("south");
    expect(ada.last("room").name).toBe(arrival);
  }
});

test("a new gate onto a room that was found gets its way back", async () => {
  const { world, ada, goTo } = await startSmallWorld();
  await goTo("2,0");
  await world.reload(files({ town: TOWN.replace("[1, 0]", '[1, 0], exits: { east: "2,0" }') }));
  expect(await ada.type("west")).toContain("Store");
});

test("no exit leads to a cell whose way back is a gate's", async () => {
  const town = TOWN.replace("[1, 0]", '[1, 0], exits: { north: "6,6" }');
  const { ada, goTo } = await startSmallWorld({ town });
  await goTo("6,5");
  expect(waysOut(ada)).toEqual(["east", "south", "west"]);
});

test("an exit is shut while the town covers its cell, unless a room was found there", async () => {
  const { world, ada, goTo } = await startSmallWorld();
  await goTo("3,0");
  await ada.type("north");
  const grown = "  shed: { at: [2, 1] }\n  barn: { at: [3, 0] }\nkinds:";
  await world.reload(files({ town: TOWN.replace("kinds:", grown) }));
  await ada.type("look");
  expect(waysOut(ada)).toEqual(["north", "east", "south"]);
  await world.reload(files());
  await ada.type("west");
  expect(whereIs(ada)).toBe("2,1");
});

test("with the biomes gone, what was found can be walked and nothing else is offered", async () => {
  const { world, ada } = await startSmallWorld();
  await ada.type("north", "north", "north");
  await world.restart({ yaml: GATELESS });
  await ada.type("look");
  expect(waysOut(ada)).toEqual(["south"]);
  expect(await ada.type("map", "south", "south")).toContain("Gate");
});

test("exits that a builder sets and removes stay so, and new rooms agree", async () => {
  const { world, ada, goTo } = await startSmallWorld();
  await ada.type("north", "north");
  await world.turn(() => {
    const room = ada.thing.parent;
    setFrontierExit(room, "down", "town/store");
    setFrontierExit(room, "east", "town/square");
    removeFrontierExit(room, "north");
    removeFrontierExit(room, "south");
  });
  expect(ada.last("exits").exits).toHaveLength(3);
  await world.restart();
  expect(waysOut(ada)).toEqual(["east", "west", "down"]);
  expect(await ada.type("east")).toContain("Square");
  await goTo("0,3");
  expect(waysOut(ada)).toEqual(["north", "east", "west"]);
});

test("an exit that has its own row can be pointed elsewhere, and removed", async () => {
  const { world, ada } = await startSmallWorld();
  await ada.type("north", "north");
  await world.turn(() => {
    ada.thing.parent.children.find(({ name }) => name === "north").description = "A stile.";
    setFrontierExit(ada.thing.parent, "north", "town/store");
  });
  await world.restart();
  expect(await ada.type("look north")).toBe("A stile.\nThat way lies Store.");
  await world.turn(() => removeFrontierExit(ada.thing.parent, "north"));
  await world.restart();
  expect(waysOut(ada)).toEqual(["east", "south", "west"]);
});
