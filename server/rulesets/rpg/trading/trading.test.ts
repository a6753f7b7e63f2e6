import { defineChannel, defineCommand, defineGame } from "hearthwild";
import basic from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import classic from "../../../../games/classic/game.ts";
import { confirmButton, MARKET, market, openTrade, wealthOf } from "./test-support/market.ts";

test("a name answers the question of what to put in", async () => {
  const { ada, make } = await openTrade();
  await make("ruby", ada);
  expect(await ada.type("trade add", "ruby")).toContain("You give: a ruby.");
});

test("an item is traded for gold, and neither player goes first", async () => {
  const { game, ada, bob, cyd, make } = await market();
  await make("sword", ada);
  await ada.type("trade bob");
  expect(bob.read()).toContain("Ada invites you to trade. You can accept or decline.");
  await bob.type("trade");
  await ada.type("trade add sword");
  expect(await bob.type("trade offer 5 gold")).toBe(
    "You put in 5 gold.\nYou give: 5 gold.\nAda gives: a sword.\nTo agree, trade confirm 3. To stop, trade cancel.",
  );
  await game.tick(3);
  expect(await bob.type("trade confirm")).toContain("You have confirmed");
  expect([wealthOf(ada), wealthOf(bob)]).toEqual([[10, "sword"], [10]]);
  expect(ada.read()).toContain("Bob has confirmed. To agree, trade confirm 4.");

  cyd.read();
  expect(await ada.type("trade accept 4")).toBe(
    "The trade is done. You give a sword, and Bob gives you 5 gold.",
  );
  expect(bob.read()).toBe("The trade is done. You give 5 gold, and Ada gives you a sword.");
  expect(cyd.read()).toBe("Ada trades with Bob.");
  expect(bob.last("pane")).toMatchObject({ remove: true });
  expect(await ada.type("trade confirm 4")).toContain("You are not trading.");
  await game.restart();
  expect([wealthOf(ada), wealthOf(bob)]).toEqual([[15], [5, "sword"]]);
  expect(ada.read()).not.toContain("trade");
});

describe("what players type", () => {
  let scene: Awaited<ReturnType<typeof market>>;
  beforeAll(async () => {
    scene = await market();
    for (const kind of ["sword", "gold-ring", "gold-ring"]) await scene.make(kind, scene.ada);
    await scene.make("rat", scene.game.room("market/square"));
  });
  afterEach(async () => {
    await scene.ada.type("trade cancel", "remove sword");
    await scene.game.tick(30);
  });

  test.each([
    ["trade bob", "You invite Bob"],
    ["trade with Bob", "You invite Bob"],
    ["trade sword to bob", "You give: a sword."],
    ["trade all to bob", "You give: a sword and a gold ring (×2)."],
    ["trade bob sword", "You give: a sword."],
    [
      "trade sword with bob for 5 gold",
      "You give: a sword.\nYou are waiting for Bob to answer.\nOnly Bob",
    ],
    ["trade sword for 5 gold with bob", "You give: a sword."],
    ["trade 5 gold for ruby from bob", "You give: 5 gold."],
    ["trade offer sword to bob", "You give: a sword."],
    ["trade sword for 5 gold", "Trade with whom?"],
    ["trade add sword", "Trade with whom?"],
    ["trade sword to zed", "You see no zed here"],
    ["trade zed", "Trade with whom?"],
    ["trade me", "yourself"],
    ["trade rat", "only with players"],
    ["trade", "You are not trading."],
    ["trade confirm", "You are not trading."],
    ["trade cancel", "You are not trading."],
    ["accept", "Nobody is offering you anything."],
  ])("before a trade, %s", async (line, answer) => {
    expect(await scene.ada.type(line)).toContain(answer);
  });

  test.each([
    ["trade sword for 5 gold", "You give: a sword.", "Only Bob can put in the other side"],
    ["trade add sword and 5 gold", "You give: a sword and 5 gold."],
    ["trade add 2 gold, sword, 1 gold coin", "You give: a sword and 3 gold."],
    ["trade add all and 5 gold", "You give: a sword, a gold ring (×2) and 5 gold."],
    ["look sword; trade it to bob", "You give: a sword."],
    ["trade add all gold", "You give: 10 gold."],
    ["trade add 2 gold rings", "You give: a gold ring (×2)."],
    ["trade add ring; trade add ring", "You give: a gold ring (×2)."],
    ["trade add ring; trade add 2.ring", "You give: a gold ring (×2)."],
    ["wield sword; trade add all", "You give: a gold ring (×2)."],
    ["wield sword; trade add sword", "You give: a sword (worn)."],
    ["offer 5 gold to bob", "You give: 5 gold."],
    ["offer sword", "You give: a sword."],
    ["trade add sword; trade add sword", "You have put that in already."],
    ["trade add 6 gold; trade add 6 gold", "You have only 10 gold."],
    ["trade add -5 gold", "whole number"],
    ["trade add 1,000 gold", "whole number"],
    ["trade add 5", "say how much"],
    ["trade add gold", "say how much"],
    ["trade add", "Add what?"],
    ["trade add unicorn", "no unicorn"],
    ["trade add 6 gold; trade remove 2 gold", "You give: 4 gold."],
    ["trade add 6 gold; trade remove 7 gold", "You have put in only 6 gold."],
    ["trade add sword and 6 gold; trade remove gold", "You give: a sword."],
    ["trade add sword and 6 gold; trade remove all", "Nothing is in the trade."],
    ["trade remove sword", "You have put in no sword."],
    ["trade add sword; trade remove", "Take back what?"],
    ["trade confirm", "Nothing is in the trade."],
    ["trade add sword; accept", "To agree, trade confirm"],
    ["trade cyd", "You are trading with Bob. Finish that first"],
    ["refuse", "The trade with Bob is off"],
  ])("in a trade, %s", async (lines, ...answers) => {
    const { ada, bob } = scene;
    await ada.type("trade bob");
    await bob.type("accept");
    let last = "";
    for (const line of lines.split("; ")) last = await ada.type(line);
    for (const answer of answers) expect(last).toContain(answer);
    expect(wealthOf(ada)).toEqual([10, "sword", "gold-ring", "gold-ring"]);
  });

  test.each(["accept", "accept ada", "accept trade", "trade accept", "trade", "trade ada"])(
    "%s takes up an invitation, and confirms nothing",
    async (line) => {
      const { ada, bob } = scene;
      await ada.type("trade sword to bob");
      expect(await bob.type(line)).toMatch(/^You are trading with Ada.\n.*\n.*a sword.\nTo agree/);
    },
  );

  test("a bare accept takes a gift first", async () => {
    const { ada, bob, cyd, make } = await market();
    await make("sword", cyd);
    await ada.type("trade bob");
    await cyd.type("give sword to bob");
    expect(await bob.type("accept")).toBe("Cyd gives you a sword.");
  });
});

describe("inspecting", () => {
  test("two things of one name are listed apart, and each can be looked at", async () => {
    const { ada, bob, make } = await openTrade();
    const [, glass] = [await make("ruby", bob), await make("glass", bob)];
    await bob.type("trade add all");
    expect(ada.read()).toContain("Bob gives: a ruby and a ruby.");
    expect(await ada.type("look ruby")).toContain("It glows.");
    expect(await ada.type("trade look 2.ruby")).toContain("It is only glass.");
    expect(JSON.stringify(ada.last("pane"))).toContain(`trade look #${glass.id}`);
    await bob.type("drop 1.ruby");
    expect(await ada.type("look ruby")).toMatch(/It glows.\nThat is not the one in the trade/);
    expect(await ada.type("trade look ruby")).toContain("It is only glass.");
  });

  test("open bags and drawers show what they hold, and a shut box or a pack does not", async () => {
    const { ada, bob, make } = await openTrade();
    await make("sword", await make("bag", await make("bag", bob)));
    const ruby = await make("ruby", await make("box", bob));
    const scroll = await make("scroll", bob);
    await make("desk", bob);
    await make("pebble", bob);
    await bob.type("close box", "put pebble in desk's drawer");
    await bob.type("trade add bag", "trade add box", "trade add desk");
    expect(ada.read()).toContain("a bag (holds 1 thing), a box (closed) and a desk");
    expect(await ada.type("trade look 2.bag")).toContain("a sword");
    expect(await ada.type("trade look sword")).toMatch(/It is keen.*1d6 damage/s);
    expect(await ada.type("trade look desk")).toContain("Its drawer holds a pebble.");
    expect(await ada.type("trade look box")).not.toContain("ruby");
    for (const { id } of [ruby, scroll])
      expect(await ada.type(`trade look #${id}`, `look #${id}`)).not.toMatch(/ruby|scroll/i);
  });
});

test("a side is bounded, and the largest deal with the longest names fits its pane", async () => {
  const { game, ada, bob, make, bothConfirm } = await openTrade();
  for (const player of [ada, bob]) {
    for (let count = 0; count < 100; count += 1) {
      const pebble = await make("pebble", player);
      await game.turn(() => {
        pebble.name = `a pebble ${count} ${"o".repeat(2000)}`;
      });
    }
    expect(await player.type("trade add all")).toContain("50 things at most");
    await player.type("trade add 50 pebbles");
  }
  expect(confirmButton(ada)).toBe("trade confirm 4");
  expect((await bothConfirm())[0]).toContain("The trade is done.");
});

test("a bag that holds too much cannot be put in, and drops out if it grows", async () => {
  const { ada, bob, make } = await openTrade();
  const bag = await make("bag", ada);
  for (let count = 0; count < 249; count += 1) await make("pebble", bag);
  await ada.type("trade add bag");
  await make("pebble", bag);
  expect(bob.read()).toContain("No longer in the trade: a bag.");
  expect(await ada.type("trade add bag")).toContain("250 with all that they hold");
});

describe("a game's own `trade`", () => {
  const channel = defineChannel({ name: "trade", purpose: "For buying and selling." });
  const run = ({ actor }) => actor.tell("You haggle.");
  const command = defineCommand({ name: "trade", help: "Haggles.", run });
  const alias = defineCommand({ name: "haggle", aliases: ["trade"], help: "Haggles.", run });
  test.each([
    ["channel", channel, "[trade] Ada: me"],
    ["command", command, "You haggle."],
    ["alias", alias, "You haggle."],
  ])("%s is kept, before Basic or after it", async (_, own, answer) => {
    for (const uses of [
      [basic, { commands: [own] }],
      [{ commands: [own] }, basic],
    ]) {
      const game = await startTestGame({ game: defineGame({ name: "own", uses }), yaml: MARKET });
      expect(await (await game.join("Ada")).type("trade me")).toBe(answer);
    }
  });
});

test("Classic has it too", async () => {
  const game = await startTestGame({ game: classic, yaml: MARKET });
  const [ada] = [await game.join("Ada"), await game.join("Bob")];
  expect(await ada.type("trade bob")).toContain("You invite Bob");
});

test("a game's language can name the steps", async () => {
  const language = { verbs: { trade: ["cambiar"] }, words: { add: ["poner"], gold: ["oro"] } };
  const { ada } = await openTrade({ language });
  expect(await ada.type("cambiar poner 5 oro")).toContain("You give: 5 gold.");
});
