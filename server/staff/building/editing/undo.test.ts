import { attribute, create, hasFlag, Spawner, Wandering } from "hearthwild";
import { expect, test } from "vitest";
import type { MemoryStore } from "../../../storage/memory-store.ts";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  TOWER,
  theOne,
} from "../../../test-support/scenes.ts";
import {
  exported,
  goOffline,
  refusal,
  succeed,
  visitor,
  workshop,
} from "../test-support/workshop.ts";
import { MAX_UNDOS } from "./history.ts";

test("each builder has their own history, which outlives a restart", async () => {
  const { game, ada } = await workshop();
  const root = await visitor(game, "Root", "den/entrance", "admin");
  await succeed(ada, "@describe Damp.", "@create item a pear");
  await succeed(root, "@rename Porch", "@create item a plum");
  await game.restart();

  expect(await ada.type("@undo 2")).toBe("Undone: @create item a pear\nUndone: @describe Damp.");
  expect(await ada.type("look")).toBe("Porch\nYou see Root and a plum.\nThere are no exits.");
  await game.restart();
  expect(await ada.type("@redo", "@history")).toMatch(
    /3\. @describe Damp. \(1 second ago\)\n4\. .*pear.*undone/,
  );
  await succeed(ada, "@flag dark");
  expect(await ada.type("@redo")).toBe("You have nothing to redo.");
});

test.each([
  ["@describe Damp.", "@describe Dry.", 'changed "description" of the room "den/entrance"'],
  ["@dig north Well", "@describe room well = Deep.", 'changed the room "den/well"'],
  ["@dig north Well", "@door north", 'changed "exits.north"'],
  ["@dig north Well", "@link up well one-way", "still needed by the room"],
  ["@create item a pear", "@set pear weight = 1", 'changed "contents"'],
  ["@kind pear", "@create pear", "still needed by the room"],
  ["@destroy room shed", "@dig up Shed", "has been made anew"],
  ["@describe room shed = Low.", "@destroy room shed", "has been destroyed"],
  ["@unlink east", "@dig east Barn", 'changed "exits.east.to"'],
])("%s is not undone over another's %s", async (mine, theirs, reason) => {
  const { game, ada } = await workshop();
  await succeed(ada, "@dig east Shed", mine);
  const root = await visitor(game, "Root", "den/entrance", "admin");
  await succeed(root, theirs);
  expect(await refusal(game, ada, "@undo")).toContain(reason);
  await refusal(game, ada, "@undo anyway");

  await succeed(root, "@undo");
  await succeed(ada, "@undo");
});

test("a redo is refused likewise, and skip gets past a step that is stuck", async () => {
  const { game, ada } = await workshop();
  const root = await visitor(game, "Root", "den/entrance", "admin");
  await succeed(ada, "@describe Damp.", "@rename Porch", "@undo 2");
  await succeed(root, "@describe Dry.");
  expect(await refusal(game, ada, "@redo")).toContain("@redo skip");
  await succeed(ada, "@redo skip", "@redo");
  expect(await ada.type("look")).toMatch(/^Porch\nDry\./);
});

test.each(["online", "offline"])(
  "an undo neither takes nor clones what is in the bag of a player who is %s",
  async (state) => {
    const { game, ada } = await workshop();
    await succeed(ada, "@dig north Well", "north", "@create item a pearl");
    const bob = await game.join("Bob");
    await succeed(bob, "get bag");
    await visitor(game, "Bob", "den/well");
    await succeed(bob, "get pearl", "put pearl in bag");
    const away = () => (state === "offline" ? game.restart() : undefined);
    if (state === "offline") await goOffline(game, bob);

    expect(await refusal(game, ada, "@undo")).toContain(
      "Bob now holds a pearl, and this would take it away",
    );
    await succeed(ada, "@destroy here");
    await away();
    await succeed(ada, "@undo");
    await away();
    await succeed(ada, "@undo anyway", "@redo");
    expect(namesIn(game.room("den/well"))).toEqual(["south"]);
    await game.join("Bob");
    expect(theOne(game, "a pearl").parent?.parent).toBe(bob.thing);
  },
);

test("an undone thing goes, wherever in the area it was left", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@dig north Well",
    "@create item a pear",
    "get pear",
    "north",
    "drop pear",
    "@undo",
  );
  expect(named(game, "a pear")).toEqual([]);
  await succeed(ada, "@redo");
  expect(theOne(game, "a pear").parent?.name).toBe("Entrance");
});

test("an undo does not refill a chest that a player has emptied", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@kind box tower/bag a box",
    "@set kind box contents = [{kind: item, name: a pearl, count: 2}]",
    "@create box",
  );
  await succeed(await visitor(game, "Bob", "den/entrance"), "get pearl from box");
  await succeed(ada, "@destroy box", "@undo");
  expect(
    named(game, "a pearl")
      .map(({ parent }) => parent?.name)
      .sort(),
  ).toEqual(["Bob", "a box"]);
});

test("a thing with no placement is edited live, undoably, and is never exported", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@set spawner = {kind: rat, delay: 2s}");
  const before = exported(game);
  const { id, state } = theOne(game, "a rat");
  const rat = () => game.world.things.find(id) ?? expect.unreachable();
  await succeed(ada, "@rename rat = a fat rat", "@set rat weight = 9", "@flag rat tame");
  await succeed(ada, "@set rat wandering.chancePercent = 0", "@bind rat periodic emote squeaks.");
  await expectToSurviveRestart(game);
  await game.tick();
  expect(ada.read()).toContain("A fat rat squeaks.");
  expect([attribute(rat(), "weight"), hasFlag(rat(), "tame"), rat().has(Wandering)]).toEqual([
    9,
    true,
    true,
  ]);
  expect(await refusal(game, ada, "@set rat weight = x")).toContain("must be a number");
  expect(exported(game)).toEqual(before);

  await succeed(ada, "@destroy rat");
  await game.restart();
  await succeed(ada, "@undo 6");
  expect(rat().state.own).toEqual(state.own);
  expect(rat().behaviors.map(({ type }) => type.name)).toEqual(["equipped", "npc", "spawned"]);
  expect(game.room("den/entrance").require(Spawner).state.alive).toEqual([id]);
  await expectToSurviveRestart(game);
});

test("a spawned creature is not brought back beside its replacement", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@set spawner = {kind: rat, delay: 2s}", "@destroy rat");
  await game.tick(3);
  expect(await refusal(game, ada, "@undo")).toContain("already been replaced");
  expect(named(game, "a rat")).toHaveLength(1);
});

test("a live thing is edited only where the builder may build, and not once a player holds it", async () => {
  const { game, ada } = await workshop();
  await game.turn(() =>
    ["tower/hall", "den/entrance"].map((id) => create("item", game.room(id), { name: "a fig" })),
  );
  await succeed(ada, "@rename fig = a dry fig", "@goto hall");
  for (const line of ["@rename fig = a date", "@destroy fig"])
    expect(await refusal(game, ada, line)).toContain("You may not build");
  await succeed(await visitor(game, "Bob", "den/entrance"), "get fig");
  expect(await refusal(game, ada, "@undo")).toContain("Bob now holds a dry fig");
});

test("history is bounded, in memory and in storage", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    ...Array.from({ length: MAX_UNDOS + 5 }, (_, index) => `@rename Room ${index}`),
  );
  expect(await (game.store as MemoryStore).listRecords("building-steps")).toHaveLength(MAX_UNDOS);
  await succeed(ada, "@undo 999");
  expect(ada.thing.parent?.name).toBe("Room 4");
});

test("on a reload the builder's value stays, and the conflict is reported", async () => {
  const { game } = await scene();
  const root = await game.join("Root", { role: "admin" });
  await succeed(root, "@describe Built here.");
  const report = await game.reload(
    TOWER.replace("Ropes hang", "Nets hang").replace("name: Hall", "name: Great Hall"),
  );
  expect(report).toMatch(
    /world.yaml:\d+:\d+: warning: Conflict: .*"description" of the room "tower\/hall"/,
  );
  expect(await root.type("look")).toMatch(/^Great Hall\nBuilt here\./);
});

test("a problem that changed files have left in an edit blocks no other edit", async () => {
  const { game } = await scene();
  const root = await game.join("Root", { role: "admin" });
  await succeed(root, "@link west store");
  const report = await game.reload(`${TOWER}    exits: { east: { to: gallery, oneWay: true } }\n`);
  expect(report).toContain("Two exits claim east");

  await succeed(root, "@describe Still mine.", "@kind jug", "@dig down Pit");
  expect(await root.type("look")).toContain("Still mine.");
  await refusal(game, root, "@set hat spawner = {}");
});
