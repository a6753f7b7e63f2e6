import { create } from "hearthwild";
import { describe, expect, test, vi } from "vitest";
import { namesIn, scene, yard } from "../../test-support/scenes.ts";

const item = (name: string, more = "") => `{ kind: item, name: "${name}", ${more} }`;
const box = (name: string, contents = "", more = "") =>
  item(name, `behaviors: { container: {}, ${more} }, contents: [${contents}]`);
const taker = (name: string) =>
  `{ kind: npc, name: ${name}, events: [{ on: item_offered, call: accept }] }`;

const FIG = item("a fig");
const PINS = ["red", "blue", "green"].map((colour) => item(`a ${colour} pin`));
const CHEST = box("a chest", FIG, "lockable: { closed: true }");

async function play(things: readonly string[], lines: string) {
  const { game, ada } = await scene(yard([...things, taker("a clerk")].join(", ")));
  const said = await ada.type(...lines.split("; "));
  return { game, ada, said, held: namesIn(ada.thing).join(", ") };
}

function leaves(rows: readonly [lines: string, things: string[], held: string][]) {
  test.each(rows)("`%s`", async (lines, things, held) => {
    const played = await play(things, lines);
    expect(played.held, played.said).toBe(held);
  });
}

describe("an answer settles one name, and no more", () => {
  leaves([
    ["get all; give pin and pin to clerk; blue; green", PINS, "a red pin"],
    ["get all; give 2 pins to clerk; blue; green", PINS, "a red pin"],
    ["get all; give pin to clerk; both", PINS, "a red pin, a blue pin, a green pin"],
    ["get all; give pin to clerk; both; 2", PINS, "a red pin, a green pin"],
    ["get all; give 2 pins to clerk; all", PINS, ""],
  ]);

  test("so each of two names is asked about", async () => {
    expect((await play(PINS, "use pin on pin; red")).said.match(/Which/g)).toHaveLength(2);
  });

  test("and its link does not fall to another, once its own lies on the floor", async () => {
    const { ada } = await play(PINS.slice(0, 2), "get all; give pin clerk");
    const { command } = ada.last("text").spans.findLast((span) => span.command);
    await ada.type("drop blue");
    expect(await ada.type(command)).toBe("That one is no longer there.");
  });
});

describe("an exception is kept", () =>
  leaves([
    ["get fig and pins; put all in box except fig", [FIG, ...PINS, box("a box")], "a fig"],
    ["get fig and pins; give all to clerk but the fig", [FIG, FIG, ...PINS], "a fig"],
    [
      "get fig; put fig in any box but red; get fig from blue",
      [FIG, box("a red box"), box("a blue box")],
      "a fig",
    ],
    ["get all; give all pins but one to clerk; blue; green", PINS, "a red pin"],
  ]));

describe("a thing is only where it is said to be", () =>
  leaves([
    ["get red; give pin on the floor to clerk", PINS, "a red pin"],
    ["get fig from bag in chest", [box("a bag", FIG), box("a chest", PINS[0])], ""],
    ["get chest's bag's fig", [box("a bag", FIG), box("a chest", box("a bag"))], ""],
    ["get chest's bag's fig", [box("a chest", box("a bag", FIG))], "a fig"],
    ["get chest's miller's key", [box("a chest", item("the miller's key"))], "the miller's key"],
  ]));

describe("other words", () => {
  const pins = [item("a pin", "count: 25")];
  leaves([
    ["get red; look pin; look my pin; give the other pin to clerk", PINS, "a red pin"],
    ["get all; drop twenty four pins", pins, "a pin"],
    ["get all; drop two dozen pins", pins, "a pin"],
    ["get 2 3 pins", pins, ""],
    ["get tshirt", [item("a t-shirt")], "a t-shirt"],
    ["get a pair of boots", [item("leather boots")], "leather boots"],
    ["get a pair of pins", pins, ""],
    ["open up chest; get fig", [CHEST], "a fig"],
    ["open chest; close the chest up; get fig", [CHEST], ""],
    ["open chest; get fig from; chest", [CHEST], "a fig"],
    ["get; look", [item("a look book")], ""],
    ["get; exam", [item("an exam")], "an exam"],
  ]);

  test.each(["look at", "look in"])("`%s` asks for the rest", async (line) => {
    const { said } = await play([box("a box", FIG)], `${line}; box`);
    expect(said).toMatch(/^\w+ what\?\nA box\nIt holds a fig/);
  });
});

test("a gift for Bob does not go to a bobcat", async () => {
  const { game, ada } = await play([FIG, taker("a bobcat")], "get fig");
  await (await game.join("Bob")).type("quit");
  expect(await ada.type("give fig to bob")).toBe("You see no bob here.");
  expect(await ada.type("give fig to bobc")).toContain("You give a fig to a bobcat.");
});

test("in a hoard, a short list is taken and a long one refused", async () => {
  const { ada } = await play([item("a pin", "count: 5000"), box("a box", FIG)], "get fig from box");
  await ada.type("get pin, pin and pin");
  expect(await ada.type(`get ${"pin, ".repeat(15)}pin`)).toMatch(/^There is too much here/);
  expect(await ada.type(`use ${"box's fig with ".repeat(7)}pin`)).toMatch(/^There is too much/);
  expect(namesIn(ada.thing)).toEqual(["a fig", "a pin", "a pin", "a pin"]);
});

describe("among many bags, a tangled line goes through them only a few dozen times", () => {
  const times = (count: number, word: string, joint = " ") => Array(count).fill(word).join(joint);

  test.each([
    ["possessives", `look ${times(300, "bag's")} fig`],
    ["places", `look ${times(5, "bag", " in ")}`],
    ["a list", `get ${times(19, "red fig", ", ")}`],
    ["a list of places", `get fig from ${times(19, "bag", " and ")} in bag in bag in bag`],
  ])("with %s", async (_, line) => {
    const canSee = vi.fn(() => true);
    const kinds = `kinds: { bag: { is: item, name: a bag, behaviors: { container: {} }, contents: [${FIG}] } }`;
    const { game, ada } = await scene(yard("", kinds), { perception: { canSee } });
    await game.turn(() => Array.from({ length: 500 }, () => create("t/bag", game.room("t/yard"))));
    canSee.mockClear();
    await ada.type(line);
    expect(canSee.mock.calls.length).toBeLessThan(500 * 50);
  });
});
