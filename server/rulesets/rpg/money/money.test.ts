import { addGold, goldOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { ARENA, allGold, arena, namesIn } from "../test-support/arena.ts";

test.each([
  "give 5 gold to bob",
  "give bob 5 gold",
  "give 5 gold bob",
  "GIVE 5  Gold Coins to Bob",
])("`%s` moves just that much", async (line) => {
  const { ada, joinInPit } = await arena();
  const bob = await joinInPit("Bob");
  await ada.type(line);
  expect(bob.read()).toContain("Ada gives you a heap of 5 gold coins.");
  expect([goldOf(ada.thing), goldOf(bob.thing)]).toEqual([5, 15]);
  expect([...ada.thing.children, ...bob.thing.children]).toEqual([]);
});

test.each([
  ["give 1e99 gold to bob", /whole number/],
  ["give 1e99 gold", /whole number/],
  ["give 0 gold to bob", /whole number/],
  ["give -1 gold to bob", /whole number/],
  ["give 1.5 gold to bob", /whole number/],
  ["give 11 gold to bob", /only 10 gold/],
  ["give 5 gold to nobody", /no nobody/],
  ["give gold to bob", /how much/],
  ["drop 2 coins", /no coins.*5 gold/],
  ["put all.coin in bag", /no coin/],
  ["drop 9007199254740993 gold", /whole number/],
  ["put 5 gold in bob", /no container/],
  ["put 5 gold in bag", /is full/],
  ["give 5 gold to turret", /does not take it/],
])("`%s` is refused, and no balance changes", async (line, why) => {
  const { game, ada, make, joinInPit } = await arena();
  await joinInPit("Bob");
  await make("turret");
  await make("bag", { contents: ["arena/tooth"] });
  expect(await ada.type(line)).toMatch(why);
  expect([goldOf(ada.thing), allGold(game), ada.thing.children]).toEqual([10, 20, []]);
});

test("dropped gold gathers in one heap, and can be taken in part", async () => {
  const { game, ada, make } = await arena();
  await make("bag");
  await ada.type("drop 3 gold", "drop 4 gold", "get 2 gold", "put all gold in bag");
  await game.restart();
  expect(namesIn(game.room("arena/pit"))).toEqual(["Ada", "a bag", "a heap of 5 gold coins"]);
  expect(await ada.type("get 6 gold")).toBe("There is not that much.");
  await ada.type("get 1 gold from bag", "get gold");
  expect([goldOf(ada.thing), allGold(game)]).toEqual([6, 10]);
});

test("items that sound like money are still items", async () => {
  const { game, ada, make } = await arena();
  for (const kind of ["gold-ring", "gold-ring", "copper-coin", "copper-coin"])
    await make(kind, {}, ada.thing);
  await ada.type("drop 2 gold rings", "drop 2 coins");
  expect([goldOf(ada.thing), ada.thing.children]).toEqual([10, []]);
  await ada.type("get 2 coins");
  expect(namesIn(game.room("arena/pit"))).toEqual(["Ada", "a gold ring", "a gold ring"]);
});

test("a gold torc is no reason to misread a sum, and `2.gold` still counts items", async () => {
  const { ada, make, joinInPit } = await arena();
  const bob = await joinInPit("Bob");
  for (const name of ["a gold ring", "a gold torc"]) await make("gold-ring", { name }, ada.thing);
  await ada.type("give 5 gold to bob", "drop 2.gold");
  expect([goldOf(ada.thing), goldOf(bob.thing)]).toEqual([5, 15]);
  expect(namesIn(ada.thing)).toEqual(["a gold ring"]);
});

test("gold that a purse cannot count stays a heap", async () => {
  const { game, ada, joinInPit } = await arena();
  const bob = await joinInPit("Bob");
  await game.turn(() => addGold(bob.thing, Number.MAX_SAFE_INTEGER - 10));
  await ada.type("give 5 gold to bob");
  expect(goldOf(bob.thing)).toBe(Number.MAX_SAFE_INTEGER);
  expect(namesIn(bob.thing)).toEqual(["a heap of 5 gold coins"]);
});

test("a spawner of gold makes no more until its heaps are taken", async () => {
  const { game, ada, make } = await arena();
  await ada.type("drop 1 gold");
  await make("tooth", { behaviors: { spawner: { kind: "gold", max: 2, delay: "1s" } } });
  await game.tick(20);
  expect(allGold(game)).toBe(12);
});

test("gold can be counted out of a bag that has stopped being a container, but not into it", async () => {
  const { game, ada, make } = await arena();
  await make("bag");
  await ada.type("put 8 gold in bag");
  await game.reload(ARENA.replace(", behaviors: { container: { capacity: 1 } }", ""));
  expect(await ada.type("put 1 gold in bag")).toBe("The bag is no container.");
  await ada.type("get 3 gold from bag");
  expect(goldOf(ada.thing)).toBe(5);
  await ada.type("get gold from bag");
  expect([goldOf(ada.thing), allGold(game)]).toEqual([10, 10]);
});

test("gold goes into a pocket and comes out in part, and keeps its vest from being sold", async () => {
  const { game, ada, make } = await arena();
  await make("smith");
  await make("vest", { parts: { pocket: { behaviors: { container: {}, lockable: {} } } } });
  const before = allGold(game);
  await ada.type("get vest", "put 7 gold in vest's pocket");
  expect(await ada.type("get 5 gold from vest's pocket", "get 3 gold from pocket")).toBe(
    "You take a heap of 5 gold coins from the vest's pocket.\nThere is not that much.",
  );
  expect(await ada.type("close pocket", "get 1 gold from pocket", "sell vest")).toMatch(
    /pocket is closed.\n.*[Ee]mpty/,
  );
  expect([goldOf(ada.thing), allGold(game)]).toEqual([8, before]);
});
