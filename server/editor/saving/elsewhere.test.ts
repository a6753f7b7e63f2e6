import { expect, test } from "vitest";
import { Erasing } from "../../features/characters/personal-events.ts";
import { files } from "../../features/frontier/test-support/small-world.ts";
import { historyOf, undoRecordOf } from "../../staff/building/editing/history.ts";
import { exported, succeed, visitor } from "../../staff/building/test-support/workshop.ts";
import { TOWER } from "../../test-support/scenes.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const key = "room:den/entrance";

test("a builder's save makes no gate on the frontier, and borrows no script's rights", async () => {
  const { game, set, read } = await studio({}, files());
  const root = await visitor(game, "Root", "den/entrance", "admin");
  const script = { on: "arriving", call: "script", with: { code: 'actor.moveTo("town/square")' } };
  await editorOf(game, root).set(key, { events: [script] });
  const untouched = exported(game);
  await expect(set(key, { exits: { north: "0,3" } })).rejects.toThrow(/may not build/);
  await expect(set("kind:den/trap", { is: "item", events: [script] })).rejects.toThrow(
    /would reach/,
  );
  expect(exported(game)).toEqual(untouched);
  await set(key, { description: "The admin's script stays." });
  expect((await read(key))?.events).toEqual([script]);
});

test("a reload of the files under a form is merged as a colleague's save is", async () => {
  const { game } = await studio();
  const { call, read } = editorOf(game, await game.join("Root", { role: "admin" }));
  const hall = "room:tower/hall";
  const [before, { cursor: since }] = [await read(hall), await call("watch", { area: "tower" })];
  await game.reload(TOWER.replace("Ropes hang", "Bats hang"));
  const { area } = await call("watch", { area: "tower", since });
  expect(area?.definitions[hall]?.description).toMatch(/^Bats/);
  const save = (changes: object) =>
    call("save", { edits: [{ key: hall, before, after: { ...before, ...changes } }] });
  expect(await save({ description: "Mine." })).toMatchObject({
    rebased: [{ conflicts: [{ by: [] }] }],
  });
  await save({ name: "Great Hall" });
  expect(await read(hall)).toMatchObject({
    name: "Great Hall",
    description: expect.stringMatching(/^Bats/),
  });
});

test("an erased builder's name leaves the undo record of a save that removed their area", async () => {
  const { game, ada } = await studio();
  const root = await game.join("Root", { role: "admin" });
  const { call, read } = editorOf(game, root);
  await call("save", { edits: [{ key: "area:den", before: await read("area:den") }] });
  const records = () =>
    game.turn(() =>
      JSON.stringify(historyOf(root.thing).done.map((each) => undoRecordOf(root.thing, each))),
    );
  expect(await records()).toContain("Ada");
  await game.turn(() => ada.thing.publish(Erasing, { player: ada.thing }));
  expect(await records()).not.toContain("Ada");
  await succeed(root, "@undo");
});
