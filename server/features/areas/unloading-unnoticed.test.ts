import { describe, expect, test } from "vitest";
import { defineGame } from "../../hosting/games/game.ts";
import { startTestGame, type TestGame } from "../../testing/test-game.ts";
import type { TestPlayer } from "../../testing/test-player.ts";
import { loadedArea } from "../blueprint/made-areas.ts";
import { Lockable } from "../items/lockable.ts";
import { shelfOf } from "../shelf/lots.ts";
import { doorsOf } from "../space/exit.ts";
import { move } from "../travel/move.ts";

const TOWN = "{ area: town, start: square, rooms: { square: { name: Square } } }";

async function start(areas: Record<string, string>): Promise<[TestGame, TestPlayer]> {
  const game = await startTestGame({
    game: defineGame({ name: "test", world: "unused" }),
    yaml: { "town.yaml": TOWN, ...areas },
    limits: { idleUnloadSeconds: 0 },
    areasOnDemand: true,
  });
  return [game, await game.join("Ada", { role: "admin" })];
}

async function goTo(game: TestGame, player: TestPlayer, room: string): Promise<void> {
  await game.turn(() => move(player.thing, game.room(room)));
}

function namesIn(game: TestGame, room: string): Promise<string[]> {
  return game.turn(() => game.room(room).children.map(({ name }) => name));
}

describe("litter", () => {
  const MINE = `{ area: mine, reset: { every: 20s }, rooms: { adit: { name: Adit, contents: [
    { kind: item, name: a bucket, behaviors: { container: {} } },
  ] } } }`;
  const FIELD = `{ area: field, rooms: { gate: { name: Gate, contents: [{ kind: item, name: a stone }] } } }`;

  test("is cleared though its area was loaded after its replacement was taken", async () => {
    const [game, ada] = await start({ "mine.yaml": MINE, "field.yaml": FIELD });
    await goTo(game, ada, "mine/adit");
    await ada.type("get bucket");
    await goTo(game, ada, "field/gate");
    await ada.type("drop bucket");
    await goTo(game, ada, "mine/adit");
    await game.tick(30);
    await ada.type("get bucket");
    expect(loadedArea(game.world, "field")).toBeUndefined();
    await game.tick(10);
    expect(await namesIn(game, "field/gate")).not.toContain("a bucket");
  });

  test("is cleared once it has been emptied, though its own area was resting", async () => {
    const [game, ada] = await start({ "mine.yaml": MINE, "field.yaml": FIELD });
    await goTo(game, ada, "mine/adit");
    await ada.type("get bucket");
    await goTo(game, ada, "field/gate");
    await ada.type("get stone", "put stone in bucket", "drop bucket");
    await game.tick(90);
    expect(await ada.type("get stone from bucket")).toContain("You take");
    await game.tick(20);
    expect(await namesIn(game, "field/gate")).not.toContain("a bucket");
  });

  test("is cleared though its line has moved to an area that is out of memory", async () => {
    const bucket = "{ kind: town/bucket, id: pail }";
    const files = (inMine: string, inWell: string): Record<string, string> => ({
      "town.yaml": TOWN.replace(
        "rooms:",
        "kinds: { bucket: { is: item, name: a bucket } }, rooms:",
      ),
      "mine.yaml": `{ area: mine, reset: { every: 20s }, rooms: { adit: { name: Adit, contents: [${inMine}] } } }`,
      "well.yaml": `{ area: well, reset: { every: 20s }, rooms: { rim: { name: Rim, contents: [${inWell}] } } }`,
    });
    const [game, ada] = await start(files(bucket, ""));
    await goTo(game, ada, "mine/adit");
    await ada.type("get bucket");
    await goTo(game, ada, "town/square");
    await game.reload(files("", bucket));
    await game.tick(60);
    await ada.type("drop bucket");
    await game.tick(70);
    expect(await namesIn(game, "town/square")).toEqual(["Ada"]);
    expect(await namesIn(game, "well/rim")).toEqual(["a bucket"]);
  });

  test("is cleared though it was dropped while its area was on the shelf", async () => {
    const [game, ada] = await start({ "mine.yaml": MINE, "field.yaml": FIELD });
    await goTo(game, ada, "mine/adit");
    await ada.type("get bucket");
    await goTo(game, ada, "field/gate");
    await game.reload({ "town.yaml": TOWN, "field.yaml": FIELD });
    await ada.type("drop bucket");
    await goTo(game, ada, "town/square");
    await game.tick(15);
    await game.reload({ "town.yaml": TOWN, "mine.yaml": MINE, "field.yaml": FIELD });
    await game.tick(70);
    expect(await namesIn(game, "field/gate")).not.toContain("a bucket");
  });

  test("is cleared once its line is back, though it lies out of memory by then", async () => {
    const files = { "town.yaml": TOWN, "mine.yaml": MINE, "field.yaml": FIELD };
    const [game, ada] = await start(files);
    await goTo(game, ada, "mine/adit");
    await ada.type("get bucket");
    await goTo(game, ada, "field/gate");
    await ada.type("drop bucket");
    await goTo(game, ada, "town/square");
    await game.reload({ ...files, "mine.yaml": MINE.replace(/\{ kind: item.*/, "") });
    await game.tick(90);
    await game.reload(files);
    await game.tick(20);
    expect(await namesIn(game, "field/gate")).not.toContain("a bucket");
  });

  describe("in a room for storage", () => {
    const SHED = FIELD.replace("name: Gate", "name: Gate, properties: [storage]");

    async function withBucketStored(): Promise<[TestGame, TestPlayer]> {
      const [game, ada] = await start({ "mine.yaml": MINE, "field.yaml": SHED });
      await goTo(game, ada, "mine/adit");
      await ada.type("get bucket");
      await goTo(game, ada, "field/gate");
      await ada.type("drop bucket");
      await goTo(game, ada, "mine/adit");
      await game.tick(90);
      return [game, ada];
    }

    test("does not have that loaded by every reset", async () => {
      const [game] = await withBucketStored();
      for (let tick = 0; tick < 40; tick += 1) {
        await game.tick();
        expect(loadedArea(game.world, "field")).toBeUndefined();
      }
    });

    test("is cleared once the room is no longer that, though its own area was resting", async () => {
      const [game, ada] = await withBucketStored();
      await goTo(game, ada, "town/square");
      await game.tick(60);
      await game.reload({ "town.yaml": TOWN, "mine.yaml": MINE, "field.yaml": FIELD });
      await game.tick(20);
      expect(await namesIn(game, "field/gate")).not.toContain("a bucket");
    });
  });
});

describe("a creature that has wandered off", () => {
  const FIELD = "{ area: field, rooms: { gate: { name: Gate }, ditch: { name: Ditch } } }";
  const NO_DITCH = "{ area: field, rooms: { gate: { name: Gate } } }";
  const farmWith = (line: string): string =>
    `{ area: farm, kinds: { goat: { is: npc, name: a goat } }, rooms: { pen: { name: Pen, contents: [${line}] } } }`;

  async function withGoatInDitch(farm: string): Promise<TestGame> {
    const [game] = await start({ "farm.yaml": farm, "field.yaml": FIELD });
    await game.turn(() => game.room("farm/pen").children.at(-1)?.placeIn(game.room("field/ditch")));
    await game.tick(15);
    expect(loadedArea(game.world, "farm")).toBeUndefined();
    return game;
  }

  test.each([
    ["placed", "goat"],
    ["spawned", "{ kind: fixture, name: a trough, behaviors: { spawner: { kind: goat } } }"],
  ])("and was %s goes home to an unloaded area when its room is removed", async (_how, line) => {
    const game = await withGoatInDitch(farmWith(line));
    await game.reload({ "town.yaml": TOWN, "farm.yaml": farmWith(line), "field.yaml": NO_DITCH });
    expect(shelfOf(game.world).lots).toMatchObject([{ name: "Ditch", things: 0 }]);
    expect(await namesIn(game, "farm/pen")).toContain("a goat");
  });

  test("comes back from the shelf to where it was, though that is unloaded", async () => {
    const game = await withGoatInDitch(farmWith("goat"));
    await game.reload({ "town.yaml": TOWN, "farm.yaml": farmWith(""), "field.yaml": FIELD });
    await game.tick(15);
    await game.reload({ "town.yaml": TOWN, "farm.yaml": farmWith("goat"), "field.yaml": FIELD });
    expect(await namesIn(game, "field/ditch")).toContain("a goat");
  });
});

test("a Thing comes back from the shelf to its old place in a room that has been unloaded", async () => {
  const files = (...names: string[]): Record<string, string> => ({
    "town.yaml": TOWN,
    "shed.yaml": `{ area: shed, rooms: { floor: { name: Floor, contents: [${names.map((name) => `{ kind: item, id: ${name}, name: ${name} }`)}] } } }`,
  });
  const [game] = await start(files("axe", "broom"));
  await namesIn(game, "shed/floor");
  await game.reload(files("axe"));
  await game.tick(15);
  await game.reload(files("axe", "chisel"));
  await game.reload(files("axe", "broom", "chisel"));
  expect(await namesIn(game, "shed/floor")).toEqual(["axe", "broom", "chisel"]);
});

test("a creature killed far from its resting area is replaced at the next reset, and no sooner", async () => {
  const [game] = await start({
    "farm.yaml":
      "{ area: farm, reset: { every: 20s }, rooms: { pen: { name: Pen, contents: [{ kind: npc, name: a goat }] } } }",
  });
  await game.turn(() => game.room("farm/pen").children[0]?.placeIn(game.room("town/square")));
  await game.tick(70);
  await game.turn(() => game.room("town/square").children.at(-1)?.destroy());
  expect(await namesIn(game, "farm/pen")).toEqual([]);
  await game.tick(10);
  expect(await namesIn(game, "farm/pen")).toEqual(["a goat"]);
});

test("a reset shuts a door of another area's, that was opened while its own area rested", async () => {
  const [game] = await start({
    "road.yaml": "{ area: road, rooms: { verge: { name: Verge } } }",
    "well.yaml": `{ area: well, reset: { every: 20s }, rooms: {
      shaft: { name: Shaft, exits: { up: { to: road/verge, door: { closed: true } } } } } }`,
  });
  const lid = () => doorsOf(game.room("road/verge"))[0]?.require(Lockable);
  await namesIn(game, "well/shaft");
  await game.turn(lid);
  await game.tick(50);
  await game.turn(() => lid()?.update({ closed: false }));
  expect(await game.turn(() => lid()?.state.closed)).toBe(false);
  await game.tick(20);
  expect(await game.turn(() => lid()?.state.closed)).toBe(true);
});

test("a load does not carry out a line that waits because a player has had its holder", async () => {
  const files = (contents: string): Record<string, string> => ({
    "town.yaml": TOWN,
    "shed.yaml": `{ area: shed, rooms: { floor: { name: Floor, contents: [
      { kind: item, name: a bag, behaviors: { container: {} }, contents: [${contents}] } ] } } }`,
  });
  const [game, ada] = await start(files(""));
  await goTo(game, ada, "shed/floor");
  await ada.type("get bag");
  await game.reload(files("{ kind: item, name: a pearl }"));
  await ada.type("drop bag");
  const before = await ada.type("look in bag");
  await goTo(game, ada, "town/square");
  await game.tick(15);
  await goTo(game, ada, "shed/floor");
  expect(await ada.type("look in bag")).toBe(before);
});

test.each([0, 15])(
  "lines come and go in a holder that was left elsewhere %i ticks ago",
  async (ticks) => {
    const files = (contents: string): Record<string, string> => ({
      "town.yaml": `{ area: town, start: square, rooms: { square: { name: Square, contents: [
      { kind: item, name: a bag, behaviors: { container: {} }, contents: [${contents}] } ] } } }`,
      "shed.yaml": "{ area: shed, rooms: { floor: { name: Floor } } }",
    });
    const [game, ada] = await start(files(""));
    await ada.type("get bag");
    await goTo(game, ada, "shed/floor");
    await ada.type("drop bag");
    await goTo(game, ada, "town/square");
    await game.tick(ticks);
    await game.reload(files("{ kind: item, name: a pearl }"));
    await goTo(game, ada, "shed/floor");
    expect(await ada.type("look in bag")).toContain("a pearl");

    await goTo(game, ada, "town/square");
    await game.tick(ticks);
    expect(await game.reload(files(""))).toContain("Shelve a pearl");
  },
);

test("a reload's report names the same players whether or not an empty area has left memory", async () => {
  const files = (name: string): Record<string, string> => ({
    "town.yaml": `{ area: town, start: square, kinds: { cup: { is: item, name: ${name} } }, rooms: { square: { name: Square, contents: [cup] } } }`,
    "shed.yaml": "{ area: shed, rooms: { floor: { name: Floor } } }",
  });
  const [game, ada] = await start(files("a cup"));
  await ada.type("get cup");
  await goTo(game, ada, "shed/floor");
  await ada.type("drop cup");
  await goTo(game, ada, "town/square");
  const report = await game.reload(files("a red cup"));
  await game.tick(15);
  expect(await game.reload(files("a blue cup"))).toBe(report);
});

test("a refusal reads the same whether or not the one who has taken a Thing is in memory", async () => {
  const files = (name: string): Record<string, string> => ({
    "town.yaml": `{ area: town, start: square, rooms: { square: { name: Square, contents: [{ kind: item, name: ${name} }] } } }`,
  });
  const [game, ada] = await start(files("a ruby ring"));
  const { id } = ada.thing;
  await ada.type("get ring", "quit");
  expect(game.world.things.find(id)).toBeDefined();
  const refusal = await game.reload(files("a tin ring"));
  expect(refusal).toContain("has taken that");
  await game.tick(15);
  expect(game.world.things.find(id)).toBeUndefined();
  expect(await game.reload(files("a tin ring"))).toBe(refusal);
});

test("a reload's report passes over a line that a builder has moved to an area out of memory", async () => {
  const files = (more: string): Record<string, string> => ({
    "town.yaml": `{ area: town, start: square, rooms: { square: { name: Square, contents: [{ kind: item, name: a cup }, ${more}] } } }`,
    "shed.yaml": "{ area: shed, rooms: { floor: { name: Floor } } }",
  });
  const [game, ada] = await start(files(""));
  await ada.type("@move cup to shed/floor");
  await game.tick(15);
  expect(loadedArea(game.world, "shed")).toBeUndefined();
  expect(await game.reload(files("{ kind: item, name: a stool }"))).not.toContain("cup");
  expect(await namesIn(game, "shed/floor")).toEqual(["a cup"]);
});

test("creatures that a start brings back to an unloaded room keep their order", async () => {
  const files = (contents: string): Record<string, string> => ({
    "town.yaml": TOWN,
    "field.yaml": "{ area: field, rooms: { ditch: { name: Ditch } } }",
    "farm.yaml": `{ area: farm, rooms: { pen: { name: Pen, contents: [${contents}] } } }`,
  });
  const stocked = files("{ kind: npc, name: a goat }, { kind: npc, name: a hen }");
  const [game] = await start(stocked);
  await game.turn(() => {
    for (const creature of game.room("farm/pen").children.toReversed())
      creature.placeIn(game.room("field/ditch"));
  });
  await game.reload(files(""));
  await game.restart({ yaml: stocked });
  expect(await namesIn(game, "field/ditch")).toEqual(["a hen", "a goat"]);
});
