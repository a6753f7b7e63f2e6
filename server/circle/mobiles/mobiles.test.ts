import { applyEffect, create, doAs, effectsOn, setFlag, statOf, type Thing } from "hearthwild";
import { timeIn } from "hearthwild/kits";
import {
  addGold,
  engage,
  goldOf,
  health,
  hurt,
  isFighting,
  leftInPool,
  Money,
  poison,
  recovery,
  targetOf,
} from "hearthwild/rpg";
import type { TestGame } from "hearthwild/testing";
import { beforeAll, expect, test } from "vitest";
import { factOf, setFact } from "../facts/facts.ts";
import { changeGold, goldHeldBy } from "../facts/gold.ts";
import { postureOf } from "../facts/postures.ts";
import { startZone } from "../test-support/zone.ts";

const BEAT = 10;
const ROOMS = Array.from({ length: 30 }, (_, at) => `room-${101 + at}`);
const says = { bought: "{gold} coins, dear.", tooDear: "No credit.", noSuchWare: "Never had it." };

let game: TestGame;
let used = 0;

beforeAll(async () => {
  game = await startZone({
    kinds: {
      troll: { is: "circle/mobile", behaviors: { combatant: { health: 50, damage: 0 } } },
      baker: { is: "troll", behaviors: { shop: { stock: ["bun"], says } } },
      bun: { is: "item", attributes: { value: 3 } },
      ruby: { is: "item", attributes: { value: 90 } },
    },
    rooms: Object.fromEntries(
      ROOMS.map((key, at) => [key, at % 2 === 0 ? { exits: { north: ROOMS[at + 1] } } : {}]),
    ),
  });
});

/** A new player, in a room of their own that has a way north. */
async function scene() {
  const player = await game.join(`Ada${"bcdfghjklmnpqrs"[used]}`);
  const room = game.room(`town/${ROOMS[2 * used++]}`);
  await game.turn(() => player.thing.placeIn(room));
  game.fixDice(0.9);
  const make = (kind: string, options = {}) =>
    game.turn(() => create(`town/${kind}`, room, options));
  const troll = (...flags: string[]) =>
    make("troll", { flags: flags.map((flag) => `circle/${flag}`) });
  return { ada: player, room, make, troll };
}

function goldIn(place: Thing): number {
  const own = goldOf(place) + (place.find(Money)?.state.amount ?? 0);
  return place.children.reduce((sum, child) => sum + goldIn(child), own);
}

test("nothing hurts a protected mobile, even in a fight of its own making", async () => {
  const { ada, make } = await scene();
  const troll = await make("troll", { properties: ["protected"] });
  for (const line of ["kill troll", "bash troll", "consider troll"])
    expect(await ada.type(line)).toContain("is protected");
  await game.turn(() => {
    hurt(troll, 999);
    applyEffect(troll, poison);
    engage(troll, ada.thing);
  });
  await game.tick(4);
  expect(ada.read()).toContain("Your blow does nothing to the troll.");
  expect(leftInPool(troll, health)).toBe(50);
  await game.turn(() => troll.destroy());
});

test("aggression waits for the beat, and goes by alignment, sight and sleep", async () => {
  const { ada, troll } = await scene();
  const [zealot, wimp] = [await troll("aggr-evil"), await troll("aggressive", "wimpy")];
  await game.tick(BEAT);
  expect(isFighting(ada.thing)).toBe(false);
  game.fixDice(0.999);
  await ada.type("hide");
  await game.turn(() => setFact(ada.thing, "alignment", -350));
  await game.tick(BEAT);
  expect(isFighting(zealot)).toBe(false);
  await ada.type("unhide");
  expect(isFighting(zealot)).toBe(false);
  await game.tick(BEAT);
  expect([isFighting(zealot), isFighting(wimp)]).toEqual([true, false]);
  await game.turn(() => zealot.destroy());
  await game.tick(2);
  expect(await ada.type("sleep")).toContain("go to sleep");
  game.fixDice(0);
  await game.tick(BEAT);
  expect([isFighting(wimp), postureOf(ada.thing)]).toEqual([true, "standing"]);
  await game.turn(() => wimp.destroy());
});

test("a steady mobile is not dazed by a bash", async () => {
  for (const properties of [[], ["steady"]]) {
    const { ada, make } = await scene();
    const troll = await make("troll", { properties });
    await ada.type("bash troll");
    expect(effectsOn(troll)).toHaveLength(1 - properties.length);
    await game.turn(() => troll.destroy());
  }
});

test("a helper starts no fight, but joins one", async () => {
  const { ada, troll } = await scene();
  const [victim, helper] = [await troll(), await troll("helper", "aggressive")];
  await game.tick(BEAT);
  expect(isFighting(helper)).toBe(false);
  await game.turn(() => engage(ada.thing, victim));
  game.fixDice(0);
  await game.tick(BEAT);
  expect(targetOf(helper)).toBe(ada.thing);
  expect(ada.read()).toContain("takes sides with");
  await game.turn(() => [victim, helper].map((each) => each.destroy()));
});

test("a grudge lasts until the player dies", async () => {
  const { ada, room, troll } = await scene();
  const elephant = await troll("memory");
  await ada.type("kill troll", "flee north");
  await game.turn(() => [game.room("town/square-100"), room].map((to) => ada.thing.placeIn(to)));
  game.fixDice(0);
  await game.tick(BEAT);
  expect(ada.read()).toContain("I have not forgotten");
  await game.turn(() => {
    hurt(ada.thing, 999);
    ada.thing.placeIn(room);
  });
  await game.tick(BEAT);
  expect(isFighting(elephant)).toBe(false);
});

test("a scavenger takes the best first, and no second of a kind", async () => {
  const { make, troll } = await scene();
  const magpie = await troll("scavenger");
  for (const kind of ["bun", "ruby", "ruby"]) await make(kind);
  game.fixDice(0);
  await game.tick(4 * BEAT);
  expect(magpie.children.map(({ name }) => name)).toEqual(["a ruby", "a bun"]);
});

test("a mobile's gold takes in gifts and is dropped once, and its death shifts alignment", async () => {
  const { ada, room, troll } = await scene();
  const miser = await troll("alignment=-800");
  await game.turn(() => {
    changeGold(miser, -5);
    changeGold(miser, 7);
    addGold(ada.thing, 5);
  });
  const before = goldIn(room);
  await ada.type("give 5 gold to troll");
  expect([goldHeldBy(miser), miser.children]).toEqual([12, []]);
  await game.turn(() => hurt(miser, 999, ada.thing));
  expect([goldIn(room), factOf(ada.thing, "alignment")]).toEqual([before, 50]);
});

test("a sleeping mobile stays, hears nothing, and is shown so once it is out of its usual posture", async () => {
  const { ada, room, make } = await scene();
  const troll = await make("troll", {
    presence: "A troll snores here.",
    flags: ["circle/wanders", "circle/position=sleeping", "circle/default-position=sleeping"],
    events: [{ on: "heard", call: "say", with: { text: "Hullo." } }],
  });
  game.fixDice(0);
  await game.tick(BEAT);
  expect(await ada.type("say hi", "look")).toMatch(/^(?!.*Hullo).*snores here/s);
  expect(await game.turn(() => doAs(troll, "north"))).toContain("asleep");
  expect(await ada.type("wake troll", "look", "say hi")).toMatch(/a troll \(sitting\).*Hullo/is);
  await game.tick(BEAT);
  expect(troll.parent).toBe(room);
  await game.turn(() => doAs(troll, "stand"));
  await game.tick(BEAT);
  expect(troll.parent).not.toBe(room);
});

test("a sleeping player must wake, and one who rests gets up to go", async () => {
  const { ada, room } = await scene();
  const usual = statOf(ada.thing, recovery);
  await ada.type("sleep");
  for (const line of ["north", "look", "stand", "say hi", "rest"])
    expect(await ada.type(line)).toContain("You are asleep.");
  expect(await ada.type("gold")).not.toContain("asleep");
  await ada.type("wake", "rest");
  expect(statOf(ada.thing, recovery)).toBe(5 * usual);
  expect(await ada.type("north")).toContain("You get to your feet.");
  expect([ada.thing.parent === room, postureOf(ada.thing)]).toEqual([false, "standing"]);
});

test("a keeper has its own words, and buys only what fits its keywords", async () => {
  const { ada, make } = await scene();
  const only = [{ kind: "item", words: "(ruby | emerald) & ^glow" }];
  await make("baker", { behaviors: { "circle.keeper": { only } } });
  await game.turn(() => changeGold(ada.thing, 7 - goldOf(ada.thing)));
  expect(await ada.type("buy 2 buns")).toContain('"6 coins, dear."');
  expect(await ada.type("buy bun")).toMatch(/costs 3 gold.*\. The .*"No credit\."/);
  expect(await ada.type("buy moon")).toContain("Never had it.");
  expect(await ada.type("sell bun")).toContain("does not want");
  await game.turn(() => setFlag(create("town/ruby", ada.thing), "circle/glow"));
  expect(await ada.type("sell ruby")).toContain("does not want");
  await game.turn(() => create("town/ruby", ada.thing));
  expect(await ada.type("sell ruby")).toContain("for 45 gold");
});

test("a keeper keeps to its rooms, its hours and its sort of customer", async () => {
  const { ada, make } = await scene();
  const later = (timeIn(game.world).hour + 5) % 24;
  for (const [terms, answer] of [
    [{ rooms: [100] }, "does not trade here"],
    [{ hours: [{ from: later, to: later }] }, `Come back at ${later}:00`],
    [{ refuses: ["neutral"] }, "the likes of you"],
    [{ refuses: ["Warrior"] }, "the likes of you"],
    [{ refuses: ["evil", "Thief"], hours: [{ from: 0, to: 23 }] }, "sells:"],
  ] as const) {
    const baker = await make("baker", { behaviors: { "circle.keeper": terms } });
    expect(await ada.type("list")).toContain(answer);
    await game.turn(() => baker.destroy());
  }
});
