import { setFlag } from "hearthwild";
import { engage, hurt } from "hearthwild/rpg";
import { describe, expect, test } from "vitest";
import { textOf } from "../../../testing/test-session.ts";
import { veils } from "../test-support/veils.ts";
import { confirmButton, market, openTrade, wealthOf } from "./test-support/market.ts";

/** Bob has confirmed that he gives 5 gold for Ada's sword. */
async function halfDone() {
  const scene = await openTrade(veils);
  const { game, ada, bob, make } = scene;
  const rat = await make("rat", game.room("market/square"));
  await make("sword", ada);
  await ada.type("trade add sword");
  await bob.type("trade add 5 gold");
  await game.tick(3);
  await bob.type(confirmButton(bob));
  return { ...scene, rat, click: confirmButton(ada) };
}

type Scene = Awaited<ReturnType<typeof halfDone>>;

test.each<[string, (scene: Scene) => Promise<unknown>, string, string]>([
  ["cancels", ({ bob }) => bob.type("trade cancel"), "Bob calls it off.", "You call it off."],
  ["leaves", ({ bob }) => bob.type("north", "south"), "Bob has left.", "You have left."],
  ["ignores her", ({ bob }) => bob.type("ignore ada"), "Bob calls it off.", "You call it off."],
  ["fights", ({ bob }) => bob.type("kill rat"), "Bob is in a fight.", "You are in a fight."],
  [
    "is attacked",
    ({ game, rat, bob }) => game.turn(() => engage(rat, bob.thing)),
    "Bob is in a fight.",
    "You are in a fight.",
  ],
  [
    "dies",
    ({ game, bob }) => game.turn(() => hurt(bob.thing, 999)),
    "Bob has died.",
    "You have died.",
  ],
  [
    "goes blind",
    ({ game, bob }) => game.turn(() => setFlag(bob.thing, "blind")),
    "cannot see the other",
    "cannot see the other",
  ],
  ["idles", ({ game }) => game.tick(300), "for 5 minutes", "for 5 minutes"],
])("a trade is off when Bob %s, and both are told", async (_, end, toAda, toBob) => {
  const scene = await halfDone();
  const { ada, bob, click } = scene;
  await end(scene);
  await ada.type(click);
  expect(JSON.stringify(ada.events)).toContain("is off, and nothing has changed hands.");
  for (const [player, why] of [
    [ada, toAda],
    [bob, toBob],
  ] as const) {
    expect(textOf(player.events)).toContain(why);
    expect(player.last("pane")).toMatchObject({ remove: true });
  }
  expect(wealthOf(ada)).toEqual([10, "sword"]);
});

test.each<[string, (scene: Scene) => Promise<unknown>, string]>([
  ["quits", ({ bob }) => bob.type("quit"), "Bob has left."],
  ["loses his connection", ({ bob }) => bob.disconnect(), "Bob is not connected."],
])("when Bob %s, he is told once he is back", async (_, end, why) => {
  const scene = await halfDone();
  const { game, ada, click } = scene;
  await end(scene);
  await ada.type(click);
  expect(textOf(ada.events)).toContain(why);
  const bob = await game.join("Bob");
  expect(textOf(bob.events)).toContain("Your trade ended while you were away");
  expect([wealthOf(ada), wealthOf(bob)]).toEqual([[10, "sword"], [10]]);
});

test("a crash ends it, loses nothing, and each is told once", async () => {
  const { game, ada, bob } = await halfDone();
  await game.restart();
  for (const { events } of [ada, bob]) expect(textOf(events)).toContain("Your trade ended");
  expect([wealthOf(ada), wealthOf(bob)]).toEqual([[10, "sword"], [10]]);
  expect(textOf((await game.join("Ada")).events)).not.toContain("trade");
});

test("a second tab carries the trade on", async () => {
  const { game, click } = await halfDone();
  const ada = await game.join("Ada");
  expect(confirmButton(ada)).toBe(click);
  expect(await ada.type(click)).toContain("The trade is done.");
});

test("each step starts the idle time anew", async () => {
  const { game, ada } = await halfDone();
  await game.tick(290);
  await ada.type("trade");
  await game.tick(290);
  expect(await ada.type("trade confirm")).toContain("The trade is done.");
});

test("there is no trade in a draft", async () => {
  const { game } = await market();
  const [eve, fay] = [
    await game.join("Eve", { role: "admin" }),
    await game.join("Fay", { role: "admin" }),
  ];
  await eve.type("@area new yard The Yard");
  await game.turn(() => fay.thing.placeIn(eve.thing.parent));
  expect(await eve.type("trade fay")).toContain("in a draft area");
});

describe("invitations", () => {
  test("one lapses, and both are told", async () => {
    const { game, ada, bob } = await market();
    await ada.type("trade bob");
    await game.tick(60);
    for (const player of [ada, bob]) expect(player.read()).toContain("The invitation has lapsed.");
    expect(await bob.type("trade")).toContain("You are not trading.");
  });

  test("a pest gets two lines through, however they try", async () => {
    const { game, ada, bob } = await market();
    bob.read();
    for (let round = 0; round < 20; round += 1) {
      await ada.type("trade bob", "trade bob", "trade add 1 gold", "trade cyd", "trade cancel");
      await game.tick(1);
    }
    expect(bob.read().split("\n")).toHaveLength(2);
    expect(await bob.type("trade ada")).toContain("You invite Ada");
  });

  test("whoever was turned down may ask again later", async () => {
    const { game, ada, bob } = await market();
    await ada.type("trade bob");
    await bob.type("decline");
    expect(ada.read()).toContain("Bob calls it off.");
    expect(await ada.type("trade bob")).toContain("only a moment ago");
    await game.tick(30);
    expect(await ada.type("trade bob")).toContain("You invite Bob");
  });

  test("one from an ignored player never arrives, and they cannot tell", async () => {
    const { game, ada, bob } = await market();
    await bob.type("ignore ada");
    expect(await ada.type("trade bob")).toContain("You invite Bob to trade.");
    expect(await bob.type("accept", "trade")).not.toContain("Ada");
    await game.tick(60);
    expect(ada.read()).toContain("The invitation has lapsed.");
    expect(bob.read()).toBe("");
  });

  test("a muted player invites nobody, but may be invited", async () => {
    const { game, ada, bob } = await market();
    await (await game.join("Root", { role: "admin" })).type("@mute ada 1h spam");
    bob.read();
    expect(await ada.type("trade bob")).toContain("muted");
    expect(bob.read()).toBe("");
    await bob.type("trade ada");
    expect(await ada.type("accept")).toContain("You are trading with Bob.");
  });

  test("of several, one is chosen, and a third player cannot cut in", async () => {
    const { ada, bob, cyd } = await market();
    await ada.type("trade bob");
    await cyd.type("trade bob");
    expect(await bob.type("accept")).toContain("Choose one: Ada or Cyd.");
    await bob.type("accept cyd", "trade cancel ada");
    expect(await bob.type("trade")).toContain("Nothing is in the trade.");
    expect(await ada.type("trade cyd")).toBe("Cyd is trading with someone else.");
    expect(await ada.type("trade cancel")).toContain("You are not trading.");
  });
});
