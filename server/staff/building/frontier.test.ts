import { expect, test } from "vitest";
import { files, waysOut, whereIs } from "../../features/frontier/test-support/small-world.ts";
import { named, scene } from "../../test-support/scenes.ts";
import { exported, goOffline, refusal, succeed } from "./test-support/workshop.ts";

async function wilds() {
  const { game } = await scene(files());
  const [root, bea] = [
    await game.join("Root", { role: "admin" }),
    await game.join("Bea", { role: "builder" }),
  ];
  await succeed(root, "@goto 0,3");
  return { game, root, bea };
}

test("a frontier room is edited live, lastingly and undoably, and is never exported", async () => {
  const { game, root } = await wilds();
  const [files, look] = [exported(game), await root.type("look")];
  await succeed(
    root,
    "@rename Cairn",
    "@describe Stones.",
    "@create 2 town/coin",
    "@describe north = Far.",
  );
  await succeed(root, "@destroy coin", "@goto square");
  await game.restart();
  expect(await root.type("@goto 0,3", "look north")).toMatch(
    /^Cairn\nStones.\nYou see a coin.\n.*\nFar./,
  );
  expect(exported(game)).toEqual(files);
  expect(await refusal(game, root, "@destroy here")).toContain("The land itself");
  expect(await refusal(game, root, "@dig up Tower")).toContain("Dig in a built area");

  await succeed(root, "@goto square");
  await game.restart();
  await succeed(root, "@undo 5");
  expect(await root.type("@goto 0,3")).toBe(look);
  await succeed(root, "@redo 5");
  expect(await root.type("look")).toMatch(/^Cairn\nStones.\nYou see a coin./);
});

test("what was made there is not unmade in an offline player's hands", async () => {
  const { game, root, bea } = await wilds();
  await succeed(root, "@create item a pearl");
  await succeed(bea, "@goto 0,3", "get pearl");
  await goOffline(game, bea);
  expect(await refusal(game, root, "@undo")).toContain("Bea now holds a pearl");
  await succeed(root, "@undo anyway");
  expect(named(game, "a pearl")).toHaveLength(1);
});

test("its exits are unlinked and linked, both ways", async () => {
  const { game, root } = await wilds();
  await succeed(root, "north", "@unlink south", "@link up 0,3", "up");
  await game.restart();
  expect([whereIs(root), waysOut(root).includes("north"), waysOut(root).includes("down")]).toEqual([
    "0,3",
    false,
    true,
  ]);
  await succeed(root, "@undo 2", "north", "south");
  expect([whereIs(root), waysOut(root).includes("down")]).toEqual(["0,3", false]);
});

test.each([
  ["the built side", ["@link north 0,9"]],
  ["the wild side", ["@goto 0,9", "@unlink south", "@link south den/entrance", "south"]],
])("a gate is made from %s, given a door from the other, and undone", async (_, lines) => {
  const { game, root } = await wilds();
  await succeed(root, "@area new Den", ...lines, "north", "@door south a gate");
  expect(exported(game)["den.yaml"]).toContain(
    'north: {to: "0,9", door: {name: a gate, closed: true}}',
  );
  await succeed(root, "open south", "@unlink south", "@undo");
  expect(await root.type("open south", "south")).toContain("Entrance");

  await succeed(root, "north", `@undo ${lines.length > 1 ? 3 : 2}`, "south");
  expect(whereIs(root)).toBe("0,8");
});

test("a gate is checked as one in a file is", async () => {
  const { game, root } = await wilds();
  await succeed(root, "@goto store");
  expect(await refusal(game, root, "@set at = [0, 2]")).toContain("stands at 0,2");
});

test("a builder changes the frontier only in a region that they were granted", async () => {
  const { game, root, bea } = await wilds();
  await succeed(bea, "@area new Den", "@link north 0,5 one-way");
  for (const line of [
    "@link south 0,3",
    "@set north oneWay = false",
    "@set at = [0, 7]",
    '@bind heard teleport {to: "0,3"}',
  ])
    expect(await refusal(game, bea, line)).toContain("may not build");
  await succeed(bea, "north");
  for (const line of ["@rename Mine", "@create item", "@unlink north"])
    expect(await refusal(game, bea, line)).toContain("may not build");

  await succeed(root, "@area grant Bea");
  await succeed(bea, "@rename Mine", "@create item", "@unlink north");
});
