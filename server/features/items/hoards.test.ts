import { describe, expect, test, vi } from "vitest";
import { Thing } from "../../engine/core/thing.ts";
import { setAttribute } from "../../engine/kinds/attributes.ts";
import { setProperty } from "../../engine/kinds/properties.ts";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";
import { Npc } from "../characters/npc.ts";

const hoard = (count: number) =>
  yard(`{ kind: coin, count: ${count} }`, "kinds: { coin: { is: item, name: a copper coin } }");

/** Work is counted in looks at a Thing's name or session, which a busy machine does not change. */
async function workFor(coins: number, line: string) {
  const { ada } = await scene(hoard(coins));
  const spies = [
    vi.spyOn(Thing.prototype, "name", "get"),
    vi.spyOn(Thing.prototype, "session", "get"),
  ];
  await ada.type(line);
  const looks = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  vi.restoreAllMocks();
  return looks;
}

test("taking four times the coins is about four times the work", async () => {
  expect(await workFor(200, "get all")).toBeLessThan(5 * (await workFor(50, "get all")));
});

test("a word typed a thousand times costs no more than it does once", async () => {
  const { ada } = await scene(hoard(20));
  expect(await ada.type(`get ${"c ".repeat(1000)}coin`)).toBe("You take a copper coin.");
  expect(await workFor(20, `get ${"c ".repeat(1000)}x`)).toBeLessThanOrEqual(
    await workFor(20, "get c x"),
  );
});

test("among a hoard, those present hear, through a rollback, and those elsewhere do not", async () => {
  const { game, ada } = await scene(`${hoard(20)}    exits: { up: loft }\n  loft: { name: Loft }`);
  const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
  await cyd.type("up");
  const undone = game.turn(() => {
    bob.thing.change({ session: undefined });
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await ada.type("get coin");
  expect(bob.read()).toContain("Ada takes a copper coin.");
  expect(cyd.read()).toBe("");
});

const BAG = "{ kind: item, name: a bag, behaviors: { container: { maxWeight: 9999 } } }";
const pins = (count: number, others = BAG) =>
  yard(
    `${others}, { kind: pin, count: ${count} }`,
    "kinds: { pin: { is: item, name: a pin, attributes: { weight: 1 } } }",
  );

const WALKS = [
  Symbol.iterator,
  "filter",
  "includes",
  "indexOf",
  "concat",
  "slice",
  "map",
  "flatMap",
];

/** Counts the elements of each array that is walked or copied meanwhile. */
async function elementsWalked(work: () => Promise<unknown>) {
  const originals = Object.fromEntries(WALKS.map((key) => [key, Array.prototype[key]]));
  let elements = 0;
  for (const key of Reflect.ownKeys(originals))
    Array.prototype[key] = function (...args) {
      elements += this.length;
      return originals[key].apply(this, args);
    };
  await work().finally(() => Object.assign(Array.prototype, originals));
  return elements;
}

/** As above, in looks at any Thing's values or behaviors and in elements of lists, for each pin. */
async function workPerPin(count: number, setUp: string[], who: "ada" | "cyd", line: string) {
  const { game, ada } = await scene(pins(count));
  const players = { ada, cyd: await game.join("Cyd") };
  await ada.type(...setUp);
  let looks = 0;
  const { read, find } = Thing.prototype;
  const counting = (method) =>
    function (...args) {
      looks += 1;
      return method.apply(this, args);
    };
  Object.assign(Thing.prototype, { read: counting(read), find: counting(find) });
  const undoSteps = vi.spyOn(game.world.journal, "onRollback");
  const elements = await elementsWalked(() => players[who].type(line));
  Object.assign(Thing.prototype, { read, find });
  return (looks + elements + undoSteps.mock.calls.length) / count;
}

test.each([
  [[], "ada", "get all.pin"],
  [["get all.pin"], "ada", "drop all"],
  [["get all.pin"], "ada", "put all in bag"],
  [["get all.pin", "put all in bag"], "ada", "get all from bag"],
  [["get all.pin"], "ada", "give all to cyd"],
  [["get all.pin", "give all to cyd"], "cyd", "accept all"],
] as const)("after %j, %s's `%s` costs no more for each of many", async (setUp, who, line) => {
  const few = await workPerPin(50, [...setUp], who, line);
  expect(await workPerPin(450, [...setUp], who, line)).toBeLessThan(few * 1.2);
});

test("many offers outlive a restart", async () => {
  const { game, ada } = await scene(pins(100));
  const cyd = await game.join("Cyd");
  await ada.type("get all.pin", "give all to cyd");
  await game.restart();
  await cyd.type("accept all");
  expect([ada.thing.children.length, cyd.thing.children.length]).toEqual([0, 100]);
});

test("a container's weight stays right through comings, goings and changes in one turn", async () => {
  const box = "{ kind: item, name: a box, behaviors: { container: { maxWeight: 3 } } }";
  const { game } = await scene(pins(5, `${box}, ${BAG}`));
  const [a, b, c, d, e] = named(game, "a pin");
  const [room, holder, bag] = [a.parent, theOne(game, "a box"), theOne(game, "a bag")];
  const fits = (thing, to) => thing.moveTo(to) === undefined;
  await game.turn(() => {
    expect([fits(bag, holder), fits(a, bag), fits(b, holder), fits(c, bag)]).not.toContain(false);
    expect([fits(d, bag), fits(a, room), fits(d, holder)]).toEqual([false, true, true]);
    expect([fits(e, holder), fits(c, holder)]).toEqual([false, true]);
    setAttribute(b, "weight", 0);
    expect([fits(e, holder), fits(a, holder)]).toEqual([true, false]);
  });
});

describe("a player carries 500 Things", () => {
  const FULL = "Nobody can carry more than 500 things, counting those in bags.";

  test("bags and their contents included, and is told so once", async () => {
    const { game, ada } = await scene(pins(4000));
    expect(await ada.type("get all")).toMatch(/one command handles 500 things at most\.$/);
    expect(await ada.type("get all")).toBe(FULL);
    await ada.type("put all in bag");
    expect(await ada.type("get pin")).toBe(FULL);
    await ada.type("get 9 pins from bag", "drop bag", "get pin", "get pin");
    expect(await ada.type("get bag")).toBe(FULL);
    expect(named(game, "a pin")).toHaveLength(4000);
  });

  test("and no gift gets past that", async () => {
    const { game, ada } = await scene(pins(501, "item"));
    const cyd = await game.join("Cyd");
    await ada.type("get all.pin");
    await cyd.type("get pin", "give pin to ada");
    expect(await ada.type("accept")).toBe(FULL);
    expect(await ada.type("drop pin", "accept")).toContain("Cyd gives you a pin.");
  });

  test("but one who was stored with more keeps them, and can put them down", async () => {
    const { game, ada } = await scene(pins(1200), {}, { limits: { carriedThings: 2000 } });
    await ada.type("get all");
    await game.restart({ limits: {} });
    expect(await ada.type("inventory")).toBe("You are carrying a bag and a pin (×1200).");
    expect(await ada.type("put pin in bag")).toBe("You put a pin in the bag.");
    await ada.type("drop all", "drop all", "drop all");
    expect(ada.thing.children).toEqual([]);
  });
});

test("the link in an offer answers that offer, and no other", async () => {
  const { game, ada } = await scene(pins(1, "{ kind: item, name: a toad }"));
  const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
  await bob.type("get toad", "give toad to ada");
  await cyd.type("get pin", "give pin to ada");
  const { command } = ada.last("text").spans.find((span) => span.text === "accept");
  expect(await ada.type(command)).toBe("Cyd gives you a pin.");
  expect(await ada.type(command)).toContain("offered no such thing");
  expect(namesIn(ada.thing)).toEqual(["a pin"]);
});

test("one of a hoard that has been changed is not judged with the rest", async () => {
  const { game, ada } = await scene(pins(300));
  const [hidden, renamed, walking] = named(game, "a pin").slice(150);
  const undone = game.turn(() => {
    for (const pin of named(game, "a pin")) pin.name = "a nail";
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await game.turn(() => {
    setProperty(hidden, "scenery", true);
    renamed.name = "a needle";
    walking.attach(Npc, {});
  });
  expect(await ada.type("look")).toContain("a pin, a bag, a pin (×297) and a needle.");
  expect(await ada.type("get needle")).toBe("You take a needle.");
});

test("a nest of aliases is refused before it has cost much", async () => {
  const { ada } = await scene(pins(1));
  for (let level = 0; level < 60; level += 1) await ada.type(`alias a${level} a${level + 1} $*`);
  expect(await ada.type("alias a60 look", "a0")).toContain("Yard");
  expect(await ada.type("alias b a0;a0;a0;a0", "b")).toContain("other aliases over 200 times");
});
