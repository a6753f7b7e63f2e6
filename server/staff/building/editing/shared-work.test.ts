import { hasFlag } from "hearthwild";
import { describe, expect, test, vi } from "vitest";
import { libraryOf } from "../../../engine/kinds/current-library.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { KEEP, robbedKeep, withKeep } from "../../../test-support/keep.ts";
import { inMemory, named, namesIn, scene, theOne, yard } from "../../../test-support/scenes.ts";
import { exported, refusal, succeed, visitor, workshop } from "../test-support/workshop.ts";

async function twoBuilders(...lines: string[]) {
  const { game, ada } = await workshop();
  await succeed(ada, ...lines);
  return { game, ada, root: await visitor(game, "Root", "den/entrance", "admin") };
}

test("two builders' bindings and flags on one NPC are undone apart", async () => {
  const { game, ada, root } = await twoBuilders(
    "@create npc Marta",
    "@bind marta arriving say Hello.",
    "@flag marta tall",
  );
  await succeed(
    root,
    "@bind marta leaving say Bye.",
    "@bind marta arriving emote waves.",
    "@flag marta old",
  );
  await succeed(ada, "@undo 2");
  expect(["tall", "old"].map((flag) => hasFlag(theOne(game, "Marta"), flag))).toEqual([
    false,
    true,
  ]);
  expect(exported(game)["den.yaml"].match(/Hello|Bye|waves/g)).toEqual(["Bye", "waves"]);
});

test("a clash names the builder and the thing", async () => {
  const { game, ada, root } = await twoBuilders("@create npc Marta", "@flag marta mood=glad");
  await succeed(root, "@flag marta mood=sad");
  expect(await refusal(game, ada, "@undo")).toContain(
    'Root has since changed "contents.flags.mood" of the room "den/entrance" (Marta)',
  );
});

test("what another builder has destroyed is not said to be undone or redone", async () => {
  const { game, ada, root } = await twoBuilders("@create item a pear");
  await succeed(root, "@destroy pear");
  expect(await refusal(game, ada, "@undo")).toContain(
    'Root has taken that back already, in the room "den/entrance" (a pear)',
  );
  expect(await ada.type("@redo")).toBe("You have nothing to redo.");
});

test("undoing `container` leaves what another builder put in within reach", async () => {
  const { ada, root } = await twoBuilders("@create fixture a chest", "@set chest container = true");
  await succeed(root, "@create item in chest = a ruby");
  await succeed(ada, "@undo");
  expect(await ada.type("get ruby from chest")).toContain("You take a ruby");
});

test("a step of history costs the change, and not the room", async () => {
  const { game } = await scene(
    yard("{ kind: item, name: a pin, count: 2000 }, { kind: item, name: a pear }"),
  );
  const root = await game.join("Root", { role: "admin" });
  const before = exported(game);
  await succeed(
    root,
    "@describe Wide.",
    "@describe pear = Ripe.",
    "@destroy 7.pin",
    "@create item a plum",
  );
  expect(JSON.stringify(await game.store.listRecords("building-steps")).length).toBeLessThan(2000);
  await succeed(root, "@undo 4");
  expect(exported(game)).toEqual(before);
});

test("an edit compiles no retired kind that nothing needs", async () => {
  const kinds = Array.from({ length: 50 }, (_, index) => `k${index}: { is: item }`).join(", ");
  const { game } = await scene(yard("", `kinds: { ${kinds} }`));
  await game.reload(yard(""));
  const { compiler } = blueprintOf(game.world);
  const retired = vi.spyOn(compiler, "retired");
  await succeed(await game.join("Root", { role: "admin" }), "@kind jug");
  expect(retired).not.toHaveBeenCalled();
  expect(libraryOf(game.world).catalog.ofType("kind").has("t/k7")).toBe(true);
});

describe("`@move`", () => {
  test("keeps a move that a builder has made by hand", async () => {
    const { game, ada } = await twoBuilders(
      "@dig north Well",
      "@create item a pear",
      "get pear",
      "north",
      "drop pear",
    );
    await succeed(ada, "@move pear");
    expect(exported(game)["den.yaml"]).toMatch(/well:[\s\S]*a pear/);
    await succeed(ada, "@undo");
    expect(theOne(game, "a pear").parent?.name).toBe("Entrance");
  });

  test("takes players' things along into another area, and is undone", async () => {
    const { game, ada, root } = await robbedKeep();
    await succeed(root, "north");
    const before = exported(game);
    await succeed(root, "@move strongbox to town/lane");
    await game.restart();
    expect(exported(game)["town.yaml"]).toContain("keep/strongbox");
    expect(
      await ada.type("south", "east", "unlock strongbox", "open strongbox", "look strongbox"),
    ).toContain("a ruby");
    expect(await game.reload(exported(game))).toContain("Nothing had changed");
    await succeed(root, "@undo");
    expect([exported(game), theOne(game, "a ruby").parent?.parent?.name]).toEqual([
      before,
      "Vault",
    ]);
  });

  test.each([
    ["@move ruby to town/lane", "Ada's hands"],
    ["@move strongbox in strongbox", "inside itself"],
    ["@move north", "no placement"],
    ["@move strongbox to nowhere", "nowhere"],
  ])("%s is refused", async (line, reason) => {
    const { game, root } = await robbedKeep();
    await succeed(root, "north");
    expect(await refusal(game, root, line)).toContain(reason);
  });
});

describe("`@edits`", () => {
  test("lists what overrides the files, and lets a file win, for a field or for all", async () => {
    const { game, root } = await robbedKeep();
    await succeed(
      root,
      "north",
      "@describe Damp.",
      "@rename Cellar",
      "@destroy strongbox",
      "@kind jug",
    );
    expect(await game.reload(withKeep(KEEP.replace("Cold stone", "Wet stone")))).toMatch(
      /Conflict: Root has also changed "description".*@edits drop room keep\/vault/,
    );
    expect(await root.type("@edits")).toMatch(
      /^room keep\/vault: name, description and contents \(by Root\)\n.*\n.*1 definition that no file has/,
    );
    expect(await root.type("@edits room vault")).toContain(
      "description: Damp. (in the files: Wet stone.)",
    );

    await succeed(root, "@edits drop room keep/vault description");
    expect(game.room("keep/vault")).toMatchObject({ name: "Cellar", description: "Wet stone." });
    await succeed(root, "@edits drop room keep/vault");
    expect(theOne(game, "a ruby").parent?.parent?.name).toBe("Vault");
    await succeed(root, "@undo");
    expect(named(game, "a strongbox")).toEqual([]);
  });

  test("shows one that waits for its file, which a builder's destruction outlasts too", async () => {
    const { game, root } = await robbedKeep();
    await succeed(root, "north", "@describe Damp.", "@dig up Loft", "@destroy room den", "south");
    const [memory, files] = [inMemory(game), exported(game)];
    expect(await game.reload(withKeep(""))).toContain(
      'Root\'s edit of the room "keep/vault" is kept',
    );
    expect(await root.type("@edits")).toContain("room keep/loft: waits");
    await game.reload(withKeep());
    expect(exported(game)).toEqual(files);
    expect(namesIn(game.room("keep/vault"))).not.toContain("north");
    expect(inMemory(game).map(({ id }) => id)).toEqual(memory.map(({ id }) => id));
  });
});

test.each(["keep/den", "town/lane"])(
  "the files go on changing what a builder has moved to %s",
  async (room) => {
    const { game, root } = await robbedKeep();
    await succeed(root, "north", `@move strongbox to ${room}`);
    const keep = KEEP.replace(
      " strongbox,",
      " { kind: strongbox, description: Dented., contents: [ogre] },",
    );
    expect(await game.reload(withKeep(keep))).not.toContain("warning");
    const box = theOne(game, "a strongbox");
    expect([box.parent?.origin, box.description, namesIn(box)]).toEqual([
      room,
      "Dented.",
      ["a ruby", "an ogre"],
    ]);
  },
);
