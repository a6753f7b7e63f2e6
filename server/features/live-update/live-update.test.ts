import type { TestGame } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import {
  expectToSurviveRestart,
  inMemory,
  named,
  namesIn,
  scene,
  TOWER,
  theOne,
  yard,
} from "../../test-support/scenes.ts";
import { authoredValue } from "../blueprint/layers.ts";
import { shelfOf } from "../shelf/lots.ts";
import { applyEdits } from "./apply-edits.ts";

const WAYS: [string, (game: TestGame, yaml: string) => Promise<unknown>][] = [
  ["on reload", async (game, yaml) => expect(await game.reload(yaml)).toContain("were reloaded")],
  ["at start", (game, yaml) => game.restart({ yaml })],
];

describe.each(WAYS)("edited files, applied %s,", (_, apply) => {
  test("place nothing again, and leave what players did alone", async () => {
    const { game, ada } = await scene();
    await ada.type("get all", "unlock door", "up", "drop hat");
    await apply(
      game,
      TOWER.replace("Ropes hang", "Chains hang")
        .replace("an oak door", "an ash door")
        .replace(
          "- bag\n      - { kind: pebble, count: 4 }",
          "- pebble\n      - bag\n      - { kind: pebble, count: 4 }",
        ),
    );
    expect(await ada.type("down")).toBe(
      "Hall\nChains hang from the ceiling.\nYou see a sea chest and a grey pebble.\nExits: east (ash door, closed) and up.",
    );
    expect([named(game, "a grey pebble").length, theOne(game, "a straw hat").parent?.name]).toEqual(
      [5, "Gallery"],
    );
    await expectToSurviveRestart(game);
  });

  test("change every Thing of a kind that has not overridden the field, offline ones too", async () => {
    const { game, ada } = await scene(TOWER, {}, { limits: { idleUnloadSeconds: 1 } });
    await game.turn(() => {
      named(game, "a grey pebble")[1].name = "a lucky pebble";
    });
    await ada.type("get pebble", "get bag", "quit");
    await game.tick(15);
    await apply(
      game,
      TOWER.replace("a grey pebble", "a white pebble").replace(
        "container: { capacity: 3 }",
        "wearable: { slot: back }",
      ),
    );
    await game.join("Ada");
    expect([named(game, "a white pebble").length, named(game, "a lucky pebble").length]).toEqual([
      3, 1,
    ]);
    expect(await ada.type("wear bag")).toBe("You put on a string bag.");
  });

  test("never destroy what a player holds, though its kind and its placement are gone", async () => {
    const { game, ada } = await scene();
    await ada.type(
      "open chest",
      "get whistle from chest",
      "get bag",
      "get 2 pebbles",
      "put pebble in bag",
      "put pebble in chest",
      "quit",
    );
    await apply(game, "area: tower\nstart: hall\nrooms: { hall: { name: Hall } }");
    await game.restart();
    await game.join("Ada");
    expect(namesIn(ada.thing)).toEqual(["a brass whistle", "a string bag"]);
    expect(await ada.type("get pebble from bag")).toBe(
      "You take a grey pebble from the string bag.",
    );
    expect([...named(game, "a sea chest"), ...named(game, "a straw hat")]).toEqual([]);
  });

  test("remove a room, with everyone landing somewhere safe and no exit dangling", async () => {
    const { game, ada } = await scene();
    const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
    await ada.type("get hat", "up", "drop hat");
    await bob.type("up", "quit");
    await cyd.type("up");
    await cyd.disconnect();
    await apply(
      game,
      TOWER.replace("      up: gallery\n", "").replace(/ {2}gallery:[\s\S]*?(?= {2}store:)/, ""),
    );
    await game.join("Bob");
    expect([ada, bob, cyd].map(({ thing }) => thing.parent?.name)).toEqual([
      "Hall",
      "Hall",
      "Hall",
    ]);
    expect(named(game, "a straw hat")).toEqual([]);
    expect(shelfOf(game.world).lots).toContainEqual(
      expect.objectContaining({ origin: "tower/gallery", owners: ["Ada"] }),
    );
    expect(bob.last("room")?.exits.map(({ direction }) => direction)).toEqual(["east"]);
    await expectToSurviveRestart(game);
  });

  test("add an area, and keep a door's state when its other side declares it", async () => {
    const { game, ada } = await scene();
    await ada.type("get key", "unlock door", "open door");
    const moved = `${TOWER.replace(/ {8}door: .*\n/, "")}    exits:\n      W: { to: hall, door: { name: an oak door, locked: true, key: tin-key } }\n      south: moor/cairn\n`;
    await apply(
      game,
      `${moved}---\narea: moor\nrooms: { cairn: { name: Cairn, contents: [tower/hat] } }`,
    );
    expect(await ada.type("east", "south")).toMatch(
      /Cairn\nYou see a straw hat\.\nExits: north\.$/,
    );
  });

  test("do not turn what a player holds into its neighbour in the list", async () => {
    const { game, ada } = await scene(yard("{ kind: item, name: a fig }"));
    await ada.type("get fig");
    await apply(
      game,
      yard("{ kind: item, name: a plum }, { kind: item, name: a fig, description: Ripe. }"),
    );
    expect([namesIn(ada.thing), namesIn(game.room("t/yard")).sort()]).toEqual([
      ["a fig"],
      ["Ada", "a plum"],
    ]);
    expect(await ada.type("look fig")).toContain("Ripe.");
  });
});

test("files with any error change nothing", async () => {
  const { game } = await scene();
  const before = inMemory(game);
  const broken = TOWER.replace("Ropes hang", "Chains hang").replace("up: gallery", "up: galery");
  expect(await game.reload(broken)).toMatch(/Did you mean "gallery"\?[\s\S]*nothing was changed/);
  expect([inMemory(game), game.room("tower/hall").description]).toEqual([
    before,
    "Ropes hang from the ceiling.",
  ]);
  await expect(game.restart()).rejects.toThrow(/world.yaml:\d+:\d+: There is no room "galery"/);
});

describe("a builder's edit", () => {
  async function edited(change: object) {
    const { game, ada } = await scene();
    const problems = await game.turn((world) =>
      applyEdits(
        world,
        new Map([["room:tower/store", { ...authoredValue(world, "room:tower/store"), ...change }]]),
      ),
    );
    expect(problems).toEqual([]);
    return { game, ada };
  }

  test("stays where the file changed the same field, and the conflict is reported", async () => {
    const { game } = await edited({ name: "Pantry" });
    expect(
      await game.reload(TOWER.replace("name: Store", "name: Larder\n    description: Cool.")),
    ).toMatch(/world.yaml:\d+:\d+: warning: Conflict: .*"name" of the room "tower\/store"/);
    await game.restart();
    expect(game.room("tower/store")).toMatchObject({ name: "Pantry", description: "Cool." });
  });

  test("loses its exit to a room that the files remove, and that is reported", async () => {
    const { game } = await edited({ exits: { northeast: { to: "gallery" } } });
    const report = await game.reload(
      TOWER.replace("      up: gallery\n", "").replace(/ {2}gallery:[\s\S]*?(?= {2}store:)/, ""),
    );
    expect(report).toContain('no longer holds, and was left out: There is no room "gallery"');
    expect(namesIn(game.room("tower/store"))).toEqual(["west"]);
  });
});
