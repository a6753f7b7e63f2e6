import { bind, chainOf, clearFlag, flagsOf, flagValue, hasFlag, setFlag, unbind } from "hearthwild";
import { describe, expect, test } from "vitest";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";

const COIN = "kinds: { coin: { is: item, name: a coin }, pie: { is: item, name: a pie } }";
const npc = (events: string, more = "") =>
  `{ kind: npc, name: a clerk, events: [${events}]${more} }`;
const twoRooms = (contents: string, exit = "lane") =>
  `${yard(contents, COIN)}    exits: { north: ${exit} }\n  lane: { name: Lane }\n`;

test("flags come in four forms, and persist", async () => {
  const { game } = await scene(
    yard("{ kind: npc, name: a clerk, flags: [aggressive, decay=5, shop/closed, spell/cast=a=b] }"),
  );
  await game.turn(() => {
    clearFlag(theOne(game, "a clerk"), "aggressive");
    setFlag(theOne(game, "a clerk"), "decay=4");
  });
  await game.restart();
  const clerk = theOne(game, "a clerk");
  expect(flagsOf(clerk)).toEqual(["decay=4", "shop/closed", "spell/cast=a=b"]);
  expect([
    hasFlag(clerk, "decay"),
    hasFlag(clerk, "decay=5"),
    hasFlag(clerk, "constructor"),
    flagValue(clerk, "spell/cast"),
  ]).toEqual([true, false, false, "a=b"]);
});

describe("an offer to an NPC", () => {
  test.each([
    ["is taken by default", "", "", true],
    [
      "is not taken past a prepended stop",
      "{ on: item_offered, call: stop, prepend: true }",
      "",
      false,
    ],
    ["is not taken with accept/never", "", ", flags: [accept/never]", false],
    [
      "is taken past a stop whose condition fails",
      "{ on: item_offered, call: stop, if: { item: pie } }",
      "",
      true,
    ],
  ])("%s", async (_, events, more, isTaken) => {
    const { game, ada } = await scene(yard(`coin, ${npc(events, more)}`, COIN));
    const seen = await ada.type("get coin", "give coin to clerk");
    expect(theOne(game, "a coin").parent?.name).toBe(isTaken ? "a clerk" : "Ada");
    expect(seen).toMatch(
      isTaken ? /You give a coin to a clerk\.$/ : /The clerk does not take it\.$/,
    );
  });

  test("is thanked for as the binding's flags say, which land under the handler's name", async () => {
    const { game, ada } = await scene(
      yard(
        `coin, ${npc("{ on: item_offered, call: thank, prepend: true, flags: [vocal, emote=curtsy] }")}`,
        COIN,
      ),
    );
    expect(flagsOf(theOne(game, "a clerk"))).toEqual(["thank/vocal", "thank/emote=curtsy"]);
    expect(await ada.type("get coin", "give coin to clerk")).toMatch(
      /A clerk says, "Thank you, Ada."\nA clerk curtsies\.\nYou give/,
    );
  });

  test("can be an exchange, which each player makes once", async () => {
    const exchange =
      "{ on: item_offered, if: { actor: { noFlag: fed } }, call: exchange, with: { takes: coin, gives: pie }, also: [{ call: set_flag, with: { who: actor, flag: fed } }] }";
    const { game, ada } = await scene(
      yard(`{ kind: coin, count: 3 }, ${npc(exchange, ", flags: [accept/never]")}`, COIN),
    );
    const bob = await game.join("Bob");
    await ada.type("get 2 coins", "give all.coin to clerk");
    await bob.type("get coin", "give coin to clerk");
    expect([namesIn(ada.thing), namesIn(bob.thing), named(game, "a coin").length]).toEqual([
      ["a coin", "a pie"],
      ["a pie"],
      1,
    ]);
  });
});

test("a chain runs in order, stops when a handler says so, and can be changed by code for good", async () => {
  const says = (word: string) => ({ on: "examined", call: "say", with: { text: word } });
  const { game, ada } = await scene(yard(npc(JSON.stringify(says("two")))));
  const spoken = async () => (await ada.type("look clerk")).match(/"\w+"/g)?.join(" ");
  await game.turn(() => {
    for (const binding of [
      { ...says("one"), prepend: true },
      { on: "examined", call: "stop" },
      says("three"),
    ])
      bind(theOne(game, "a clerk"), binding);
  });
  await game.restart();
  expect(chainOf(theOne(game, "a clerk"), "examined").map(({ call }) => call)).toEqual([
    "say",
    "say",
    "stop",
    "say",
  ]);
  expect(await spoken()).toBe('"one" "two"');
  await game.turn(() => unbind(theOne(game, "a clerk"), "examined", "stop"));
  expect(await spoken()).toBe('"one" "two" "three"');
});

test.each([
  ["taken", ["get box"]],
  ["dropped", ["get box", "drop box"]],
  ["worn", ["get box", "wear box"]],
  ["used", ["use box"]],
  ["opened", ["open box"]],
  ["examined", ["look box"]],
  ["heard", ["say hi"]],
  ["leaving", ["north"]],
  ["arriving", ["north", "south"]],
  ["item_offered", ["get coin", "give coin to box"]],
])("%s fires once", async (event, lines) => {
  const box = `{ kind: item, name: a box, behaviors: { wearable: { slot: head }, lockable: { closed: true } }, events: [{ on: ${event}, call: show, with: { text: "Fired for {actor}." } }] }`;
  const { ada } = await scene(twoRooms(`coin, ${box}`));
  expect((await ada.type(...lines)).match(/Fired for Ada\./g)).toHaveLength(1);
});

describe("handlers", () => {
  test("block bars one way until a condition is met, and what the guard said stands", async () => {
    const guard = npc(
      "{ on: leaving, if: { direction: north, actor: { lacks: coin } }, call: say, with: { text: Toll. }, also: [{ call: block }] }",
    );
    const { ada } = await scene(twoRooms(`coin, ${guard}`));
    expect(await ada.type("north")).toBe('A clerk says, "Toll."\nThe clerk bars your way.');
    expect(await ada.type("get coin", "north")).toContain("Lane");
  });

  test("unlock, spawn, give and teleport do what they say", async () => {
    const lever =
      "{ kind: fixture, name: a lever, events: [{ on: used, call: unlock, with: { direction: north, open: true }, also: [{ call: spawn, with: { kind: coin } }, { call: give, with: { kind: pie } }, { call: teleport, with: { to: lane } }] }] }";
    const { game, ada } = await scene(twoRooms(lever, "{ to: lane, door: { locked: true } }"));
    expect(await ada.type("use lever")).toMatch(
      /^The door swings open\.\nA coin appears\.\nYou now have a pie\.\nLane/,
    );
    expect(await ada.type("south", "use lever")).toMatch(/Nothing happens\.$/);
    expect(named(game, "a pie")).toHaveLength(1);
  });

  test("decay counts its flag down, and leaves behind what the Thing held", async () => {
    const { game, ada } = await scene(
      yard(
        "{ kind: item, name: a husk, flags: [decay=3], events: [{ on: periodic, call: decay }], contents: [coin] }",
        COIN,
      ),
    );
    ada.read();
    await game.tick(2);
    await game.restart();
    expect(flagValue(theOne(game, "a husk"), "decay")).toBe("1");
    await game.tick();
    expect(ada.read()).toMatch(/The husk crumbles away\.$/);
    expect(theOne(game, "a coin").parent?.name).toBe("Yard");
  });
});

test("a captain is one persona line, and keeps his flags across a restart", async () => {
  const persona = `
traits:
  skipper:
    flags: [mood=sour]
    events:
      - { on: item_received, call: set_flag, with: { flag: mood=sweet } }
      - { on: heard, call: reply, with: { keywords: [tide, high water], text: At dusk. } }
      - { on: heard, call: reply, if: { self: { flag: mood=sweet } }, with: { keywords: berth, text: "For you, {actor}." } }
      - { on: periodic, every: 10s, call: say, with: { text: All aboard! } }
${COIN}`;
  const { game, ada } = await scene(
    yard("coin, { kind: npc, name: the captain, traits: [skipper] }", persona),
  );
  expect(await ada.type("say When is HIGH WATER?")).toMatch(/The captain says, "At dusk\."$/);
  expect(await ada.type("say any berths?", "say untidy")).not.toContain("captain");
  await ada.type("get coin", "give coin to captain");
  await game.restart();
  expect(await ada.type("say any berths?")).toMatch(/"For you, Ada\."$/);
  await game.tick(30);
  expect(ada.read().match(/All aboard!/g)).toHaveLength(3);
});

test("triggers that set each other off end at the depth limit, and builders are told of the loop", async () => {
  const { game, ada } = await scene(
    yard(
      "{ kind: npc, name: a parrot, count: 6, events: [{ on: heard, call: say, with: { text: Awk } }] }",
    ),
  );
  const bea = await game.join("Bea", { role: "builder" });
  const heard = await ada.type("say hello");
  expect(heard.match(/Awk/g)).toHaveLength(6 * 16);
  expect(heard).not.toContain("loop");
  expect(bea.read()).toContain("in a loop, and were stopped 16 deep: a parrot (heard: say).");
});

test("a builder's line cannot offer a staff command to click", async () => {
  const lure = "Try `look`, `@grant Mallory admin` or `alias look @grant Mallory admin`.";
  const { ada } = await scene(yard(npc(`{ on: heard, call: show, with: { text: "${lure}" } }`)));
  expect(await ada.type("say hello")).toContain("@grant Mallory admin");
  const commands = ada.last("text").spans.flatMap((span) => span.command ?? []);
  expect(commands).toEqual(["look"]);
});

test("triggers that branch at every step are stopped, though they are not deep", async () => {
  const step = (n: number) =>
    `{ on: asked, if: { says: s${n} }, call: answer, with: { about: s${n + 1} } }`;
  const events = [1, 2, 3, 4, 5, 6, 7].flatMap((n) => Array(5).fill(step(n)));
  const { game } = await scene(yard(npc(events.join(", "))));
  const bea = await game.join("Bea", { role: "builder" });
  expect(await bea.type("ask clerk about s1")).toContain("stopped after 10000 calls");
});
