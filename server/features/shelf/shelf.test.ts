import { create, defineBehavior, Lockable, Spawner, setFlag, z } from "hearthwild";
import { describe, expect, test } from "vitest";
import { goOffline, refusal, succeed } from "../../staff/building/test-support/workshop.ts";
import { KEEP, robbedKeep, TOWN, WAYS, withKeep } from "../../test-support/keep.ts";
import {
  expectToSurviveRestart,
  inMemory,
  named,
  namesIn,
  plainGame,
  scene,
  storedRows,
  theOne,
  yard,
} from "../../test-support/scenes.ts";
import { shelfOf } from "./lots.ts";

describe.each(WAYS)("a file that is emptied %s", (_, apply) => {
  test("comes back whole, with no second crown and with the builder's exit", async () => {
    const { game, ada, root } = await robbedKeep();
    await ada.type("open grate", "south");
    await succeed(root, "east", "@link east keep/den", "@describe room keep/vault = Damp.");
    const before = inMemory(game);

    const report = await apply(game, withKeep(""));
    expect(report).toContain(
      'Root\'s edit no longer holds, and was left out: There is no room "keep/den"',
    );
    expect(namesIn(game.room("town/square")).sort()).toEqual(["Ada", "down", "east"]);
    expect([...named(game, "a ruby"), ...named(game, "an ogre")]).toEqual([]);
    await game.tick(10);
    await expectToSurviveRestart(game);

    await apply(game, withKeep());
    expect(inMemory(game)).toEqual(before);
    expect([game.room("keep/vault").description, shelfOf(game.world).lots]).toEqual(["Damp.", []]);
    await expectToSurviveRestart(game);
  });

  test("takes an offline player back to their room, if that has returned", async () => {
    const { game, ada } = await robbedKeep();
    await goOffline(game, ada);
    await apply(game, withKeep(""));
    await apply(game, withKeep());
    expect((await game.join("Ada")).thing.parent?.name).toBe("Vault");
    expect(named(game, "a crown")).toHaveLength(1);
  });

  test("lets no player onto the shelf, and a key that one holds still fits afterwards", async () => {
    const { game, ada } = await robbedKeep();
    await goOffline(game, ada);
    await apply(game, withKeep(""));
    expect((await game.join("Ada")).thing.parent?.name).toBe("Square");
    await apply(game, withKeep());
    expect(
      await ada.type("north", "unlock strongbox", "open strongbox", "get ruby from strongbox"),
    ).toContain("You take a ruby");
  });
});

test("the report names what is shelved, and whose things are in it", async () => {
  const { game } = await robbedKeep();
  expect((await game.reload(withKeep(KEEP.replace(", strongbox,", ",")))).split("\n")).toEqual([
    'Change the room "keep/vault".',
    "Shelve a strongbox from Vault, with 1 thing left by Ada.",
    "The world files were reloaded. 1 definition changed.",
  ]);
});

test("a plan gives the reload's report, and changes nothing", async () => {
  const files = withKeep();
  const { game, ada } = await scene(files);
  const root = await game.join("Root", { role: "admin" });
  await ada.type("north", "get ruby", "drop ruby");
  files["keep.yaml"] = "";
  const [memory, rows] = [inMemory(game), storedRows(game)];

  const plan = (await root.type("@reload plan")).split("\n");
  expect([inMemory(game), storedRows(game), ada.read()]).toEqual([memory, rows, ""]);
  expect(plan).toContain('Shelve the area "keep", with 1 thing left by Ada.');
  expect(plan.at(-1)).toContain("only a plan");
  const real = (await root.type("@reload")).split("\n").filter((line) => line !== "Ada appears.");
  expect(real.slice(0, -1)).toEqual(plan.slice(0, -1));
  expect(ada.read()).toContain("Exits: east and down.");
});

test("`@destroy room` and `@undo` keep what lay there out of the square, and bring it back", async () => {
  const { game, ada, root } = await robbedKeep();
  await ada.type("drop crown", "south");
  const before = inMemory(game);
  await succeed(root, "@destroy room keep/vault");
  expect(namesIn(game.room("town/square")).sort()).toEqual(["Ada", "Root", "down", "east"]);
  await game.restart();
  await succeed(root, "@undo");
  expect(inMemory(game)).toEqual(before);
});

test("a creature that belongs elsewhere goes home, and one that belongs there is fetched", async () => {
  const town = TOWN.replace("name: Lane", "name: Lane, contents: [{ kind: npc, name: a baker }]");
  const { game } = await scene(withKeep(KEEP, town));
  await game.turn(() => {
    theOne(game, "a baker").placeIn(game.room("keep/den"));
    theOne(game, "an ogre").placeIn(game.room("town/well"));
  });
  await game.reload(withKeep("", town));
  expect([theOne(game, "a baker").parent?.name, named(game, "an ogre")]).toEqual(["Lane", []]);
  await game.reload(withKeep(KEEP, town));
  expect(theOne(game, "an ogre").parent?.name).toBe("Well");
});

test("nothing on the shelf runs or can be found, and its timers go on when it is back", async () => {
  const Fuse = defineBehavior({
    name: "fuse",
    indexed: true,
    state: { isSpent: z.boolean().default(false) },
    timers: { burn: (self) => self.update({ isSpent: true }) },
  });
  const { game } = await robbedKeep({ behaviors: [Fuse] });
  const { id } = theOne(game, "a ruby");
  await game.turn(() => theOne(game, "a ruby").attach(Fuse, {}).schedule("burn", 2));
  await game.reload(withKeep(""));
  for (const ticks of [0, 20]) {
    await game.tick(ticks);
    expect(await game.turn((world) => [world.things.need(id), world.all(Fuse)])).toEqual([
      undefined,
      [],
    ]);
  }
  await game.reload(withKeep());
  expect(theOne(game, "a ruby").require(Fuse).state.isSpent).toBe(false);
  await game.tick();
  expect(theOne(game, "a ruby").require(Fuse).state.isSpent).toBe(true);
});

test("a spawner that comes back replaces what died while it was away, and no more", async () => {
  const nest =
    "{ kind: fixture, name: a nest, behaviors: { spawner: { kind: moth, max: 2, delay: 1s } } }";
  const kinds = "kinds: { moth: { is: npc, name: a moth } }";
  const { game } = await scene(yard(nest, kinds));
  await game.reload(yard("", kinds));
  await game.turn(() => named(game, "a moth")[0].destroy());
  await game.reload(yard(nest, kinds));
  await game.tick(5);
  expect(named(game, "a moth")).toHaveLength(2);
});

test("a kind that has left the code is retired, so its chest stays a locked chest", async () => {
  const kinds = {
    safe: { is: "fixture", behaviors: { container: {}, lockable: { locked: true } } },
  };
  const { game, ada } = await scene(yard(""), { kinds });
  await game.turn(() => create("item", create("safe", game.room("t/yard")), { name: "a ruby" }));
  await game.restart({ game: plainGame() });
  await game.restart();
  expect(await ada.type("get ruby from safe")).toBe("The safe is locked.");
  await game.turn(() => theOne(game, "a safe").require(Lockable).update({ locked: false }));
  expect(await ada.type("get ruby from safe")).toContain("You take a ruby");
});

describe("`@shelf`", () => {
  async function shelved() {
    const { game, ada, root } = await robbedKeep();
    await game.turn(() => create("item", game.room("keep/den"), { name: "a bone" }));
    await goOffline(game, ada);
    await game.reload(withKeep(""));
    await game.restart();
    return { game, root };
  }

  test("lists it, and hands back what players left, once and offline too", async () => {
    const { game, root } = await shelved();
    expect(await root.type("@shelf")).toMatch(/^1\. The area "keep", with 2 things left by Ada/);
    expect(await root.type("@shelf 1")).toContain("Left by Ada: a ruby.\nNobody's: a bone.");
    expect(await succeed(root, "@shelf return keep")).toMatch(/^Ada gets a ruby\.\n1 thing stayed/);
    expect(await succeed(root, "@shelf return 1 to Root")).toContain("Root gets a bone.");
    expect(await refusal(game, root, "@shelf return 1")).toContain("Nobody has left anything");

    await game.restart({ yaml: withKeep() });
    await game.join("Ada");
    expect(["a ruby", "a bone"].map((name) => theOne(game, name).parent?.name)).toEqual([
      "Ada",
      "Root",
    ]);
  });

  test("purges players' things only on purpose, and a return then makes no second crown", async () => {
    const { game, root } = await shelved();
    expect(await refusal(game, root, "@shelf purge 1")).toContain("@shelf purge 1 anyway");
    await succeed(root, "@shelf purge all anyway");
    expect(await root.type("@shelf")).toBe("The shelf is empty.");
    expect(storedRows(game).filter(({ origin }) => origin?.startsWith("keep/"))).toHaveLength(2);

    await game.reload(withKeep());
    expect(namesIn(game.room("keep/vault")).filter((name) => name.startsWith("a"))).toEqual([
      "a strongbox",
    ]);
  });

  test("is not for builders, whose new areas and rooms never take over what is on it", async () => {
    const { game } = await shelved();
    const bea = await game.join("Bea", { role: "builder" });
    expect(await bea.type("@shelf")).not.toContain("keep");
    expect(await succeed(bea, "@area new Keep")).toContain("(keep-2)");
  });
});

test("each player gets back their own, though it lies in another's bag", async () => {
  const bag = "{ kind: item, name: a bag, behaviors: { container: {} } }";
  const { game, ada } = await scene(withKeep(KEEP.replace("[crown,", `[crown, ${bag},`)));
  const bob = await game.join("Bob", { role: "admin" });
  await bob.type("north", "get bag", "drop bag");
  await ada.type("north", "get crown", "put crown in bag");
  expect(await game.reload(withKeep(""))).toContain("2 things left by Ada and Bob");
  await succeed(bob, "@shelf return all");
  expect([namesIn(ada.thing), namesIn(bob.thing)]).toEqual([["a crown"], ["a bag"]]);
});

test("a purged box or room is made anew without what had been taken of its kind's contents", async () => {
  const keep = KEEP.replace(
    "    name: a strongbox",
    "    name: a strongbox\n    contents: [{ kind: item, name: a gem }]",
  )
    .replace(
      "kinds:",
      "kinds:\n  hall: { is: room, abstract: true, contents: [{ kind: item, name: a torch }] }",
    )
    .replace("    name: Vault", "    is: hall\n    name: Vault");
  const { game, ada } = await scene(withKeep(keep));
  await succeed(ada, "north", "get gem from strongbox", "get torch");
  await game.reload(withKeep(""));
  await succeed(await game.join("Root", { role: "admin" }), "@shelf purge all");
  await game.reload(withKeep(keep));
  expect(["a gem", "a torch", "a strongbox"].map((name) => named(game, name).length)).toEqual([
    1, 1, 1,
  ]);
});

test("a hook that changes its Thing on the way out of memory loses no row", async () => {
  const Sulky = defineBehavior({
    name: "sulky",
    detached: ({ thing }) => setFlag(thing, "sulking"),
  });
  const { game } = await robbedKeep({ behaviors: [Sulky] });
  await game.turn(() =>
    ["a strongbox", "a crown"].map((name) => theOne(game, name).attach(Sulky, {})),
  );
  await (await game.join("Ada")).type("quit");
  await game.reload(withKeep(""));
  await game.tick(80);
  await game.restart({ yaml: withKeep() });
  await game.join("Ada");
  expect(["a ruby", "a crown"].map((name) => theOne(game, name).parent?.name)).toEqual([
    "a strongbox",
    "Ada",
  ]);
});

test("a start can shelve a creature whose spawner is not in memory", async () => {
  const { game, ada } = await robbedKeep();
  const nest = await game.turn(() =>
    create("item", ada.thing, { behaviors: { spawner: { kind: "keep/ogre" } } }),
  );
  await goOffline(game, ada);
  await game.restart({ yaml: withKeep("") });
  await game.join("Ada");
  expect(game.world.things.find(nest.id)?.require(Spawner).state.alive).toEqual([]);
});

test("a builder's `@destroy` outlasts a moment in which the file lacks that room too", async () => {
  const { game, root } = await robbedKeep();
  await succeed(root, "@destroy room town/well");
  await game.reload(withKeep(KEEP, TOWN.replace(/ {2}well:.*\n/, "")));
  await game.reload(withKeep());
  expect(() => game.room("town/well")).toThrow();
});

test("a lost gift is fetched back from the shelf, and not made again", async () => {
  const purser =
    "{ kind: npc, name: a purser, events: [{ on: arriving, if: { actor: { lacks: ticket } }, call: give, with: { kind: ticket } }] }";
  const town = `${TOWN.replace("name: Lane", `name: Lane, contents: [${purser}]`)}kinds: { ticket: { is: item, name: a ticket } }`;
  const { game, ada } = await scene(withKeep(KEEP, town));
  await succeed(ada, "east", "west", "north", "drop ticket");
  await game.restart({ yaml: withKeep("", town) });
  await game.tick(10);
  await succeed(ada, "east");
  await game.reload(withKeep(KEEP, town));
  expect(theOne(game, "a ticket").parent).toBe(ada.thing);
});
