import { bind, setAttribute, setFlag, statOf } from "hearthwild";
import { armor, goldOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { allGold, arena, namesIn } from "../test-support/arena.ts";

async function smithy(options = {}) {
  const scene = await arena();
  return { ...scene, smith: await scene.make("smith", options) };
}

test("stock never runs out, and gold goes into the till", async () => {
  const { game, ada } = await smithy();
  expect(await ada.type("list")).toContain("a sword, 8 gold (5 damage, +1 accuracy)");
  await ada.type("buy 3 tonics", "buy a tonic");
  expect(namesIn(ada.thing)).toEqual(Array(4).fill("a tonic"));
  expect([goldOf(ada.thing), allGold(game)]).toEqual([2, 16]);
});

test.each([
  ["buy 0", /Name what you want/],
  ["buy -1", /Name what you want/],
  ["buy 0 tonic", /whole number/],
  ["buy -1 tonic", /whole number/],
  ["buy 1e99 tonic", /whole number/],
  ["buy 999 tonic", /up to 20/],
  ["buy all", /up to 20/],
  ["buy 2 swords", /2 of those cost 16 gold, and you have 10/],
  ["buy moon", /no moon for sale/],
])("`%s` is refused whole", async (line, why) => {
  const { ada } = await smithy();
  expect(await ada.type(line)).toMatch(why);
  expect([goldOf(ada.thing), ada.thing.children]).toEqual([10, []]);
});

test("selling something worn takes its bonus, and one buyer can have it", async () => {
  const { game, ada, make, joinInPit } = await smithy();
  const bob = await joinInPit("Bob");
  const vest = await make("vest", {}, ada.thing);
  expect(await ada.type("wear vest", "value vest")).toContain("would pay 5 gold");
  await ada.type("sell vest");
  expect([statOf(ada.thing, armor), goldOf(ada.thing)]).toEqual([10, 15]);
  await bob.type("buy vest");
  expect(vest.parent).toBe(bob.thing);
  expect(await ada.type("buy vest")).toBe("There is no vest for sale.");
  expect(allGold(game)).toBe(26);
});

test("a shop refuses what it does not deal in, full bags, and what it cannot pay for until its till is made up", async () => {
  const { game, ada, make } = await smithy();
  for (const kind of ["tonic", "vest", "sword"]) await make(kind, {}, ada.thing);
  await make("bag", { contents: ["arena/tooth"] }, ada.thing);
  expect(await ada.type("sell tonic")).toBe("The smith does not want the tonic.");
  expect(await ada.type("sell bag")).toBe("Empty the bag first.");
  expect(await ada.type("sell vest", "sell sword")).toContain("can't afford the sword");
  await game.tick(600);
  expect(await ada.type("sell sword")).toContain("for 4 gold");
});

test("no bargain makes buying and selling back pay", async () => {
  const { game, ada } = await smithy({ behaviors: { shop: { pays: 0.9, funds: 99 } } });
  await game.turn(() => setAttribute(ada.thing, "bargaining", 50));
  await ada.type("buy sword", "sell sword");
  expect(goldOf(ada.thing)).toBe(10);
});

test("binding `shopkeeper` alone makes a talking shop, which a flag shuts", async () => {
  const { game, ada, make } = await arena();
  const ogre = await make("ogre", { contents: ["arena/tonic"] });
  expect(await ada.type("list")).toBe("There is no shop here.");
  await game.turn(() => {
    for (const on of ["heard", "item_offered"]) bind(ogre, { on, call: "shopkeeper" });
    bind(ogre, { on: "bought", call: "say", with: { text: "Enjoy {item}." } });
  });
  expect(await ada.type("say nice day")).not.toContain("ogre");
  expect(await ada.type("say what do you sell?")).toContain("Have a look at my list.");
  expect(await ada.type("buy tonic")).toContain("Enjoy the tonic.");
  expect(await ada.type("give tonic to ogre")).toContain("I would pay 1 gold");
  await game.turn(() => setFlag(ogre, "shopkeeper/closed"));
  expect(await ada.type("sell tonic")).toBe("The ogre has shut up shop.");
});

test("stocktaking clears out the oldest of what players sold, and none of the keeper's own", async () => {
  const { game, ada, make, smith } = await smithy({
    contents: [{ kind: "arena/vest", name: "an heirloom" }],
    behaviors: { shop: { funds: 999 } },
  });
  const bags = [];
  for (let count = 0; count < 32; count += 1) bags.push(await make("bag", {}, ada.thing));
  await ada.type("sell all");
  await game.tick(600);
  expect(bags.filter(({ exists }) => !exists)).toEqual(bags.slice(0, 2));
  expect(namesIn(smith)).toContain("an heirloom");
});

test("`sell all` ends when a sale sends the customer away", async () => {
  const { ada, make } = await smithy({
    events: [{ on: "sold", call: "teleport", with: { to: "arena/chapel" } }],
    behaviors: { shop: { funds: 999 } },
  });
  for (const kind of ["bag", "sword"]) await make(kind, {}, ada.thing);
  await ada.type("sell all");
  expect(namesIn(ada.thing)).toEqual(["a sword"]);
});
