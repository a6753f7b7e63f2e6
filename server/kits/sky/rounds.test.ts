import { createInstance, defineGame, Lockable, move, roomIn } from "hearthwild";
import { basic } from "hearthwild/basic";
import { Following, groups } from "hearthwild/kits";
import { startTestGame, type TestGame, type TestGameOptions } from "hearthwild/testing";
import { expect, test } from "vitest";
import { sky } from "./index.ts";

/** An hour is ten ticks, and the world begins at 8. The town is too far from home to be kept in memory. */
function world({ door = "", holds = "", yard = "", lane = "" }) {
  const road = [1, 2, 3, 4, 5].map(
    (at) => `  r${at}: { exits: { east: ${at < 5 ? `r${at + 1}` : "town/yard"} } }`,
  );
  return {
    "home.yaml": `area: home\nstart: r1\ncalendars: { c: { dayLength: 4m } }\nrooms:\n${road.join("\n")}`,
    "town.yaml": `area: town
reset: { every: 20s }
kinds:
  key: { is: item, name: a key }
  miller:
    is: npc
    name: a miller
    contents: [${holds}]
    behaviors:
      combatant: { health: 1000, damage: 1d1, accuracy: -20 }
      hearthwild.rounds:
        pace: 1s
        stops: [{ hour: 6, room: yard }, { hour: 9, room: mill, say: To work. }]
rooms:
  yard: { name: Yard, contents: [miller], exits: { east: lane }, events: [${yard}] }
  lane: { name: Lane, exits: { east: { to: mill ${door && `, door: { name: a gate, ${door} }`} }, ${lane} } }
  mill: { name: Mill, exits: { north: loft } }
  loft: { name: Loft }`,
  };
}

async function start(parts = {}, options: Partial<TestGameOptions> = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic, sky] }),
    yaml: world(parts),
    ...options,
  });
  const ada = await game.join("Ada");
  const goTo = (key: string) => game.turn(() => move(ada.thing, game.room(key)));
  await goTo("town/yard");
  ada.read();
  return { game, ada, goTo };
}

function millers({ world }: TestGame) {
  return [...world.things.loaded()].filter((thing) => thing.is("town/miller"));
}

function whereabouts(game: TestGame) {
  return millers(game).map(({ parent }) => parent?.name);
}

test("it sets out on the hour, speaks once a day, and is not doubled by resets or a restart", async () => {
  const { game, ada, goTo } = await start();
  await goTo("town/mill");
  await game.tick(9);
  expect(whereabouts(game)).toEqual(["Yard"]);
  ada.read();
  await game.tick(40);
  expect(ada.read()).toBe('A miller arrives from the west.\nA miller says, "To work."');
  await game.restart();
  await game.tick(30);
  expect(ada.read()).not.toContain("To work.");
  expect(whereabouts(game)).toEqual(["Mill"]);
  await game.tick(185);
  expect(ada.read()).toMatch(/leaves west.*To work/s);
});

test("it unlocks a door with its key, and locks it again", async () => {
  const { game, ada } = await start({ door: "locked: true, key: key", holds: "key" });
  await ada.type("east");
  await game.tick(12);
  expect(ada.read()).toMatch(
    /The miller unlocks the gate and opens it\.\nA miller leaves east\.\nThe gate closes\.$/,
  );
  expect(await ada.type("east")).toMatch(/locked/);
});

test("with no key it waits in silence, and goes on once it can", async () => {
  const { game, ada } = await start({ door: "locked: true, key: key" });
  await ada.type("east");
  await game.tick(21);
  expect(ada.read()).toBe("A miller arrives from the west.");
  const [gate] = [...game.world.things.loaded()].filter((thing) => thing.has(Lockable));
  await game.turn(() => gate.require(Lockable).update({ locked: false, closed: true }));
  await game.tick(15);
  expect(ada.read()).toContain("The miller opens the gate.");
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test("it goes round a door that it cannot open", async () => {
  const { game } = await start({ door: "locked: true", lane: "up: loft" });
  await game.tick(15);
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test("it stays for a fight, and the one that a reset makes takes up the round", async () => {
  const { game, ada } = await start();
  await ada.type("kill miller");
  await game.tick(15);
  expect(whereabouts(game)).toEqual(["Yard"]);
  await game.turn(() => millers(game)[0].destroy());
  await game.tick(10);
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test("its area leaves memory, and whoever comes days later finds it where the hour says", async () => {
  const { game, ada, goTo } = await start(
    {},
    { areasOnDemand: true, limits: { idleUnloadSeconds: 10 } },
  );
  await goTo("home/r1");
  await game.tick(150);
  for (let hours = 0; hours < 36; hours += 1) {
    await game.tick(10);
    expect(millers(game)).toEqual([]);
  }
  await goTo("town/mill");
  expect(ada.read()).toContain("You see a miller.");
  await game.tick(25);
  expect(ada.read()).toBe("");
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test("someone who logs in finds it in place, but a second player does not make it jump", async () => {
  const { game, ada } = await start({ door: "locked: true, key: key", holds: "key" });
  await game.tick(15);
  await game.turn(() => millers(game)[0].placeIn(game.room("town/yard")));
  const bob = await game.join("Bob");
  await bob.type("east", "east", "east", "east", "east", "quit");
  expect(whereabouts(game)).toEqual(["Yard"]);
  await ada.type("quit");
  expect((await game.join("Ada")).read()).not.toContain("miller");
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test.each([
  [{ door: "locked: true" }, "Lane"],
  [{ door: "locked: true", lane: "rope ladder: loft" }, "Mill"],
  [{ yard: "{ on: leaving, if: { actor: { is: miller } }, call: block }" }, "Yard"],
])("it gets no further unseen than seen: with %j, to the %s", async (parts, end) => {
  const { game, goTo } = await start(parts);
  await goTo("home/r1");
  await game.tick(15);
  await goTo("town/loft");
  expect(whereabouts(game)).toEqual([end]);
  await game.tick(20);
  expect(whereabouts(game)).toEqual([end]);
});

test("it stays with a leader or a bearer, and goes home once it is let go", async () => {
  const { game, ada, goTo } = await start(
    {},
    { game: defineGame({ name: "t", uses: [basic, sky, groups] }) },
  );
  const [miller] = millers(game);
  const following = await game.turn(() => miller.attach(Following, { leader: ada.thing.id }));
  await game.tick(15);
  await ada.type("west", "east");
  expect(whereabouts(game)).toEqual(["Yard"]);
  await game.turn(() => [miller.detach(following), miller.placeIn(ada.thing)]);
  await ada.type("west", "east", "west");
  expect(whereabouts(game)).toEqual(["Ada"]);
  await game.turn(() => miller.placeIn(game.room("home/r1")));
  await goTo("town/loft");
  expect(whereabouts(game)).toEqual(["Mill"]);
});

test("it keeps to a calendar that is edited while it walks", async () => {
  const { game } = await start();
  await game.tick(15);
  const files = world({});
  const home = files["home.yaml"].replace("dayLength: 4m", "dayLength: 1h, hours: 8");
  await game.reload({ ...files, "home.yaml": home });
  await game.tick(5);
  expect(whereabouts(game)).toEqual(["Yard"]);
});

test("in an instance, it keeps to that copy's rooms", async () => {
  const { game, ada } = await start();
  const instance = await game.turn(() => createInstance(game.world, "town"));
  await game.turn(() => move(ada.thing, roomIn(instance, "town/mill")));
  await game.tick(15);
  expect(ada.read()).toMatch(/arrives from the west.*To work/s);
  expect(whereabouts(game).sort()).toEqual(["Mill", "Yard"]);
});
