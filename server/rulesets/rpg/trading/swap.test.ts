import {
  Adding,
  bind,
  Container,
  defineHandler,
  type Module,
  Moved,
  Player,
  Removing,
  setAttribute,
  setFlag,
  text,
  the,
} from "hearthwild";
import { addGold } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { veils } from "../test-support/veils.ts";
import { confirmButton, openTrade, wealthOf } from "./test-support/market.ts";

const BEFORE = [
  [10, "sword"],
  [10, "pebble", "ruby"],
];

/** Ada's wielded sword and 2 gold, for Bob's pebble, ruby and 5 gold. */
async function deal(...setup: Parameters<typeof openTrade>) {
  const scene = await openTrade(...setup);
  const { ada, bob, make } = scene;
  await make("sword", ada);
  await make("pebble", bob);
  const ruby = await make("ruby", bob);
  await ada.type("wield sword", "trade add sword and 2 gold");
  await bob.type("trade add all and 5 gold");
  return { ...scene, ruby };
}

type Scene = Awaited<ReturnType<typeof deal>>;
const isRuby = (thing) => thing.is("market/ruby");
const onArrival = (act): Module => ({
  listen: (on) => on(Moved, ({ thing, to }) => isRuby(thing) && to?.name === "Ada" && act(thing)),
});
const gulp = defineHandler({
  name: "gulp",
  summary: "Destroys the item",
  run: ({ item }) => void (isRuby(item) && item.destroy()),
});

const REFUSALS: [string, Module, (scene: Scene) => unknown, string][] = [
  [
    "a curse",
    { listen: (on) => on(Removing, ({ thing, cancel }) => isRuby(thing) && cancel("It sticks.")) },
    () => {},
    "Bob cannot hand over a ruby, and is told:\nIt sticks.",
  ],
  [
    "a rule against passing between players",
    {
      listen: (on) =>
        on(Adding, ({ thing, from, to, cancel }) => {
          if (thing.is("weapon") && from?.has(Player) && to.has(Player)) cancel("It is bound.");
        }),
    },
    () => {},
    "Bob cannot take a sword, and is told:\nIt is bound.",
  ],
  [
    "weight",
    {},
    ({ ada, ruby }) => {
      ada.thing.attach(Container, { maxWeight: 50 });
      setAttribute(ruby, "weight", 60);
    },
    "You cannot take a ruby:",
  ],
  ["a flag against gifts", {}, ({ bob }) => setFlag(bob.thing, "accept/never"), "as a gift."],
  [
    "a binding that turns gifts down",
    {},
    ({ ada }) => bind(ada.thing, { on: "item_offered", call: "stop" }),
    "You cannot take a pebble:\nThat cannot be accepted as a gift.",
  ],
  [
    "a binding that destroys what is received",
    { handlers: [gulp] },
    ({ ada }) => bind(ada.thing, { on: "item_received", call: "gulp" }),
    "You cannot take a ruby:\nThe swap would not leave things as they were shown.",
  ],
  [
    "a binding that charges for it",
    {},
    ({ ada }) => bind(ada.thing, { on: "item_received", call: "charge", with: { gold: 1 } }),
    "It would cost Bob more gold",
  ],
  ["a thing that crumbles", onArrival((thing) => thing.destroy()), () => {}, "as they were shown"],
  [
    "a thing that turns to glass",
    onArrival((thing) => (thing.name = "a bead")),
    () => {},
    "You cannot take a ruby:",
  ],
];

test.each(REFUSALS)("%s stops the whole swap, and both learn why", async (_, rules, set, why) => {
  const scene = await deal(rules);
  const { game, ada, bob } = scene;
  await game.turn(() => void set(scene));
  const before = [wealthOf(ada), wealthOf(bob)];
  const [toAda, toBob] = await scene.bothConfirm();
  expect(toAda).toContain(why);
  for (const told of [toAda, toBob]) {
    expect(told).toMatch(
      /^The trade does not go through, and nothing changes hands.\n.+:\n.+\nAny/,
    );
    expect(told).not.toContain("is done");
  }
  expect([wealthOf(ada), wealthOf(bob)]).toEqual(before);
  expect(await ada.type("inventory")).toContain("a sword (worn)");
});

test("a purse that is too full stops it", async () => {
  const { game, ada, bob, bothConfirm } = await deal();
  await game.turn(() => addGold(ada.thing, Number.MAX_SAFE_INTEGER - 11));
  expect((await bothConfirm())[1]).toContain("There is no room for that much gold.");
  expect(wealthOf(bob)).toEqual(BEFORE[1]);
});

test.each(["on", "off"])(
  "full packs swap one for one, and not two for one (autoaccept %s)",
  async (setting) => {
    const { ada, bob, make, bothConfirm } = await deal({}, { limits: { carriedThings: 2 } });
    await make("scroll", ada);
    for (const player of [ada, bob]) await player.type(`autoaccept ${setting}`);
    const [toAda, toBob] = await bothConfirm();
    expect(toAda).toMatch(/You cannot take a ruby:\n.*2 things/);
    expect(toBob).toMatch(/Ada cannot take a ruby, and is told:\n.*2 things/);
    await bob.type("trade remove pebble");
    await bothConfirm();
    expect(wealthOf(ada)).toEqual([13, "scroll", "ruby"]);
    expect(wealthOf(bob)).toEqual([7, "pebble", "sword"]);
  },
);

test("harmless triggers run once, and each thing moves once, from one player to the other", async () => {
  const { game, ada, bob, bothConfirm } = await deal({
    listen: (on) =>
      on(Moved, ({ thing, from, to }) => from && to?.tell(`${from.name}>${thing.name}`)),
  });
  await game.turn(() =>
    bind(bob.thing, { on: "item_received", call: "reward", with: { gold: 1 } }),
  );
  const [toAda, toBob] = await bothConfirm();
  expect(`${toAda}\n${toBob}`.match(/.*>.*/g)).toEqual([
    "Bob>a pebble",
    "Bob>a ruby",
    "Ada>a sword",
  ]);
  expect(wealthOf(ada)).toEqual([14, "pebble", "ruby"]);
  expect(await ada.type("equipment")).not.toContain("sword");
});

test("a trigger that throws undoes the turn, and the trade can still be called off", async () => {
  const rules = onArrival(() => {
    throw new Error("broken");
  });
  const { game, ada, bob, bothConfirm } = await deal(rules, { expectErrors: true });
  await bothConfirm();
  expect(game.errors).toHaveLength(1);
  expect([wealthOf(ada), wealthOf(bob)]).toEqual(BEFORE);
  expect(confirmButton(bob)).not.toBe("trade confirm 0");
  expect(await bob.type("trade cancel")).toContain("is off");
});

test("a refusal gives no disguise away", async () => {
  const { game, ruby, bothConfirm } = await deal({
    ...veils,
    listen: (on) =>
      on(Removing, ({ thing, cancel }) => isRuby(thing) && cancel(text`${the(thing)} sticks.`)),
  });
  await game.turn(() => setFlag(ruby, "mask=pearl"));
  const told = (await bothConfirm()).join("\n");
  expect(told).toContain("The pearl sticks.");
  expect(told).not.toContain("ruby");
});
