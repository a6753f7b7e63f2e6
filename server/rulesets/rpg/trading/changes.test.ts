import { Lockable, setAttribute, setFlag } from "hearthwild";
import { takeGold, Weapon } from "hearthwild/rpg";
import { describe, expect, test } from "vitest";
import { textOf } from "../../../testing/test-session.ts";
import { veils } from "../test-support/veils.ts";
import { confirmButton, MARKET, market, openTrade, wealthOf } from "./test-support/market.ts";

/** Bob offers much, and has confirmed. Ada offers 5 gold, and is about to. */
async function nearlyDone() {
  const scene = await openTrade(veils);
  const { game, ada, bob, make } = scene;
  const [sword, ruby, bag] = [
    await make("sword", bob),
    await make("ruby", bob),
    await make("bag", bob),
  ];
  const box = await make("box", bag);
  const deep = await make("pebble", box);
  await make("scroll", bob);
  await bob.type("trade add all", "trade add 8 gold");
  await make("glass", bob);
  await ada.type("trade add 5 gold");
  await game.tick(3);
  await bob.type(confirmButton(bob));
  ada.read();
  return { ...scene, sword, ruby, bag, box, deep };
}

type Scene = Awaited<ReturnType<typeof nearlyDone>>;
const types =
  (...lines: string[]) =>
  ({ bob }: Scene) =>
    bob.type(...lines);
const inTurn = (change: (scene: Scene) => unknown) => (scene: Scene) =>
  scene.game.turn(() => void change(scene));

const CHANGES: [string, (scene: Scene) => Promise<unknown>, string][] = [
  ["added", types("trade add 2.ruby"), "Bob puts in a ruby."],
  ["removed", types("trade remove ruby"), "Bob takes back a ruby."],
  ["lessened", types("trade remove 1 gold"), "Bob takes back 1 gold."],
  ["removed and put back", types("trade remove sword", "trade add sword"), "takes back"],
  ["dropped", types("drop sword"), "No longer in the trade: a sword."],
  ["dropped and picked up", types("drop sword", "get sword"), "No longer in the trade"],
  ["stowed", types("put sword in bag"), "No longer in the trade: a sword."],
  ["worn", types("wield sword"), "shown it: a sword."],
  ["burnt", types("burn scroll"), "a scroll."],
  ["used", types("use sword"), "shown it: a sword."],
  ["emptied", types("get box from bag"), "shown it: a bag."],
  ["not covered by the purse", types("drop 3 gold"), "Bob can now put in only 7 gold."],
  ["charged for", inTurn(({ bob }) => takeGold(bob.thing, 10)), "only 0 gold."],
  ["destroyed", inTurn(({ ruby }) => ruby.destroy()), "No longer in the trade: a ruby."],
  ["destroyed deep in a bag", inTurn(({ deep }) => deep.destroy()), "shown it: a bag."],
  ["moved within a bag", inTurn(({ deep, bag }) => deep.placeIn(bag)), "shown it: a bag."],
  ["renamed", inTurn(({ ruby }) => (ruby.name = "a bead")), "shown it: a bead."],
  ["locked", inTurn(({ box }) => box.require(Lockable).update({ locked: true })), "a bag."],
  ["blunted", inTurn(({ sword }) => sword.require(Weapon).update({ damage: "1" })), "a sword."],
  ["devalued", inTurn(({ ruby }) => setAttribute(ruby, "value", 1)), "shown it: a ruby."],
  ["hidden", inTurn(({ ruby }) => setFlag(ruby, "hidden")), "in the trade: something."],
  ["disguised", inTurn(({ ruby }) => setFlag(ruby, "mask=pearl")), "shown it: a pearl."],
  ["held by a stranger", inTurn(({ bob }) => setFlag(bob.thing, "mask=ghost")), "a ghost."],
  ["reloaded", ({ game }) => game.reload(MARKET.replace("1d6", "1d2")), "shown it: a sword."],
  [
    "edited by a builder",
    async ({ game }) =>
      (await game.join("Root", { role: "admin" })).type("@set kind ruby value = 1"),
    "shown it: a ruby.",
  ],
];

test.each(CHANGES)(
  "what is %s clears the confirmations, and both are told",
  async (_, change, news) => {
    const scene = await nearlyDone();
    const { ada, bob } = scene;
    const click = confirmButton(ada);
    await change(scene);
    expect(await ada.type(click)).toContain("The deal has changed");
    expect(wealthOf(ada)).toEqual([10]);
    expect(textOf(ada.events)).toContain(news);
    for (const { events } of [ada, bob])
      expect(textOf(events)).toContain("confirmation is cleared");
    const [toAda] = await scene.bothConfirm();
    expect(toAda).toContain("The trade is done.");
  },
);

test("a change is told in its own turn, or by the next tick if nothing announces it", async () => {
  const { game, ada, bob, ruby } = await nearlyDone();
  await bob.type("drop sword");
  expect(ada.read()).toContain("No longer in the trade: a sword.");
  await game.turn(() => setAttribute(ruby, "value", 1));
  await game.tick(1);
  expect(ada.read()).toContain("Changed since you were shown it: a ruby.");
});

test("what has nothing to do with the deal leaves it confirmed", async () => {
  const { game, ada, bob, make } = await nearlyDone();
  await make("rat", game.room("market/square"));
  await game.turn(() => setFlag(game.room("market/square").children.at(-1), "accept/never"));
  await bob.type("look sword", "drop 2.ruby", "drop 2 gold", "give 8 gold to rat", "trade");
  await game.reload(MARKET.replace("lane: {}", "lane: { name: A Lane }"));
  await game.tick(2);
  expect(await ada.type(confirmButton(ada))).toContain("The trade is done.");
});

test("while both only put things in, a plain confirmation counts at once", async () => {
  const { ada, bob, make } = await openTrade();
  await make("ruby", bob);
  await ada.type("trade add five gold");
  await bob.type("trade add ruby");
  await ada.type("trade confirm");
  expect(await bob.type("trade confirm")).toContain("The trade is done.");
  expect([wealthOf(ada), wealthOf(bob)]).toEqual([[5, "ruby"], [15]]);
});

describe("the last-second switch", () => {
  async function switched() {
    const scene = await openTrade();
    const { game, ada, bob, make } = scene;
    await make("ruby", bob);
    await make("glass", bob);
    await bob.type(
      "trade add ruby",
      "alias con trade remove ruby; trade add 2.ruby; trade confirm",
    );
    await ada.type("trade add 5 gold");
    await bob.type("trade");
    await game.tick(3);
    const click = confirmButton(ada);
    expect(await bob.type("con")).toContain("You have confirmed");
    return { ...scene, click };
  }

  test.each([0, 5, 50])("takes no confirmation that is %i seconds on its way", async (lag) => {
    const { game, ada, click } = await switched();
    for (const line of [click, "trade confirm", "trade confirm", "trade accept", "accept"]) {
      await game.tick(lag);
      expect(await ada.type(line)).toContain("To agree, trade confirm");
    }
    expect(wealthOf(ada)).toEqual([10]);
  });

  test("takes none that was typed behind a look at the deal", async () => {
    const { game, ada } = await switched();
    await game.tick(30);
    expect(await ada.type("trade", "trade confirm")).toContain("Not confirmed yet.");
    await game.tick(3);
    expect(await ada.type("trade confirm")).toContain("The trade is done.");
  });

  test("takes no tap that lands on the new button", async () => {
    const { game, ada } = await switched();
    await game.tick(1);
    expect(await ada.type(confirmButton(ada))).toContain("only just changed");
    expect(wealthOf(ada)).toEqual([10]);
  });

  test("takes none that was meant for a trade which has just been called off", async () => {
    const { ada, bob } = await switched();
    await bob.type("trade cancel", "trade 2.ruby to ada");
    expect(await ada.type("trade add 5 gold", "trade confirm")).toContain("only just changed");
  });

  test("takes no link of an earlier trade, even across a crash", async () => {
    const { game, click } = await switched();
    await game.restart();
    const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
    await ada.type("trade 5 gold to bob");
    await bob.type("accept");
    for (let deal = 0; deal < 5; deal += 1) {
      await game.tick(3);
      expect(await ada.type(click)).toContain("The deal has changed");
      await bob.type("trade add 1 gold");
    }
  });
});

describe("perception", () => {
  test("a disguise holds in the text, the pane, a look and the receipt", async () => {
    const { game, ada, bob, make, bothConfirm } = await market(veils);
    const [sword, bag] = [await make("sword", bob), await make("bag", bob)];
    const ruby = await make("ruby", bag);
    await game.turn(() => {
      setFlag(sword, "mask=stick");
      setFlag(bob.thing, "mask=ghost");
      setFlag(ruby, "hidden");
    });
    const start = ada.events.length;
    await bob.type("trade all to ada");
    expect(await ada.type("accept")).toContain("A ghost gives: a stick and a bag.");
    await ada.type("trade look stick", "trade look bag", `trade look #${ruby.id}`);
    expect((await bothConfirm())[0]).toContain("a ghost gives you a stick and a bag.");
    expect(JSON.stringify(ada.events.slice(start))).not.toMatch(/bob|sword|keen|1d6|ruby/i);
  });

  test("what the other cannot see cannot be put in", async () => {
    const canSee = (viewer, thing) => !(viewer.name === "Bob" && thing.is("market/ruby"));
    const { ada, make } = await openTrade({ perception: { canSee } });
    await make("ruby", ada);
    expect(await ada.type("trade add ruby")).toBe("Bob cannot see the ruby.");
  });
});
