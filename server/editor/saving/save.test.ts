import { describe, expect, test } from "vitest";
import type { Edit } from "../../../shared/editor/saving.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { exported, succeed, visitor } from "../../staff/building/test-support/workshop.ts";
import { named } from "../../test-support/scenes.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const key = "room:den/entrance";
const cup = (serial?: string) => ({ kind: "item", name: "a cup", serial });
const say = (text: string) => ({ on: "arriving", call: "show", with: { text } });
const placementsOf = (holder?: Value) => (holder?.contents ?? []) as Value[];

/** Ada and Bea have both opened the den's entrance, as `fields` left it. */
async function pair(fields: Value = {}) {
  const opened = await studio();
  const { game, ada, set, read } = opened;
  const bea = await visitor(game, "Bea", "den/entrance", "builder");
  await succeed(ada, "@area grant Bea");
  await set(key, fields);
  const before = await read(key);
  const saveAs = (player: typeof ada) => (changes: Value) =>
    editorOf(game, player).call("save", {
      edits: [{ key, before, after: { ...before, ...changes } }],
    });
  return { ...opened, before, adaSaves: saveAs(ada), beaSaves: saveAs(bea) };
}

test("a save is live, audited, and one step of the history that @undo has", async () => {
  const { game, ada, call, read } = await studio();
  const [before, untouched] = [await read(key), exported(game)];
  await call("save", {
    edits: [
      { key: "room:den/hall", after: { name: "Hall", contents: ["item"] } },
      { key, before, after: { ...before, exits: { N: "den/hall" } } },
    ],
  });
  expect(await read(key)).toEqual({ name: "Entrance", exits: { north: { to: "hall" } } });
  expect(await ada.type("north")).toContain("Hall");
  const boss = await game.join("Boss", { role: "admin" });
  expect(await boss.type("@audit Ada build")).toContain('Make the room "den/hall"');
  await succeed(ada, "south", "@undo");
  expect(exported(game)).toEqual(untouched);
});

test("removing a room takes the exits that lead in, and a new area is its maker's", async () => {
  const { ada, call, read } = await studio();
  await succeed(ada, "@dig north Hall");
  await call("save", { edits: [{ key: "room:den/hall", before: await read("room:den/hall") }] });
  expect(await read(key)).toEqual({ name: "Entrance" });
  const edits = [
    { key: "room:fen/bank", after: { name: "Bank" } },
    { key: "area:fen", after: { name: "Fen", draft: true } },
  ];
  await call("save", { edits });
  expect(await ada.type("@goto fen/bank", "@area")).toContain("Ada (its owner)");
  expect(await ada.type("@history")).toContain('Make the area "fen"');
});

test("a save that removes some things and changes others does all of it, or is refused", async () => {
  const { game, ada, call, read } = await studio();
  await succeed(
    ada,
    "@kind cup item",
    "@dig north Hall",
    "@dig east Shed",
    "n",
    "@dig up Loft",
    "s",
  );
  const without = async (gone: string) => ({ key: gone, before: await read(gone) });
  const rooms = await Promise.all(["hall", "loft", "shed"].map((id) => without(`room:den/${id}`)));
  const attic = (fields: Value) => ({ key: "room:den/attic", after: { name: "Attic", ...fields } });
  const untouched = exported(game);
  const refused: [Edit[], RegExp][] = [
    [[...rooms, await without(key)], /only room/],
    [[...rooms, attic({ exits: { down: "loft" } })], /no room "loft"/],
    [[await without("kind:den/cup"), attic({ contents: ["cup"] })], /no kind "cup"/],
    [[await without("area:den"), attic({})], /nothing in it/],
    [[{ key: "area:fen", after: { name: "Fen" } }], /needs a room/],
  ];
  for (const [edits, reason] of refused)
    await expect(call("save", { edits })).rejects.toThrow(reason);
  expect(exported(game)).toEqual(untouched);

  const after = { name: "Porch", exits: { north: "hall", east: "attic" } };
  await call("save", { edits: [{ key, before: await read(key), after }, ...rooms, attic({})] });
  expect(await read(key)).toEqual({ name: "Porch", exits: { east: { to: "attic" } } });
  for (const room of rooms) expect(await read(room.key)).toBeUndefined();
});

describe("two builders in one room", () => {
  test("keep each other's changes to other fields, placements and bindings", async () => {
    const { read, before, adaSaves, beaSaves } = await pair({ contents: [cup()] });
    const withOwn = (name: string) => ({
      contents: [before?.contents, { kind: "item", name, serial: `new-${name}` }].flat(),
      events: [say(name)],
    });
    await adaSaves({ description: "Ferns.", ...withOwn("a") });
    expect(await beaSaves({ name: "Porch", ...withOwn("b") })).toMatchObject({ isSaved: true });
    expect(await read(key)).toMatchObject({
      name: "Porch",
      description: "Ferns.",
      contents: [{ name: "a cup" }, { name: "a" }, { name: "b" }],
      events: [say("a"), say("b")],
    });
  });

  test.each([
    ["description", "Ferns.", "Moss."],
    ["events", [say("Ferns.")], [say("Moss.")]],
  ])(
    "get both versions of a %s that both changed, and nothing is stored",
    async (field, theirs, mine) => {
      const { read, adaSaves, beaSaves } = await pair({
        description: "Bare.",
        events: [say("Bare.")],
      });
      await adaSaves({ [field]: theirs });
      const stored = await read(key);
      expect(await beaSaves({ [field]: mine, name: "Porch" })).toMatchObject({
        isSaved: false,
        rebased: [{ current: stored, conflicts: [{ path: [field], mine, theirs, by: ["Ada"] }] }],
      });
      expect(await read(key)).toEqual(stored);
    },
  );

  test("do not blend two things that they made under one key", async () => {
    const { call } = await studio();
    const make = (after: Value) => call("save", { edits: [{ key: "kind:den/cup", after }] });
    await make({ is: "item" });
    expect(await make({ is: "item", name: "a cup" })).toMatchObject({ isSaved: false });
  });
});

describe("nothing is cloned", () => {
  test("by a save that is sent again, even after an undo or a restart", async () => {
    const { game, ada, adaSaves } = await pair();
    const contents = [{ ...cup("new-1"), behaviors: { container: {} }, contents: [cup("new-2")] }];
    await adaSaves({ contents });
    await succeed(ada, "@undo");
    await adaSaves({ contents });
    await game.restart();
    await adaSaves({ contents });
    await game.join("Ada");
    expect(named(game, "a cup")).toHaveLength(2);
  });

  test("by a serial that is copied, or taken from another room", async () => {
    const { game, ada, set, read } = await studio();
    await succeed(ada, "@create item a cup", "@dig north Hall");
    const [own] = placementsOf(await read(key));
    const [original] = named(game, "a cup");
    await set(key, { contents: [own, own] });
    await set("room:den/hall", { contents: [own] });
    const rooms = [await read(key), await read("room:den/hall")];
    const serials = rooms.flatMap(placementsOf).map(({ serial }) => serial);
    expect(new Set(serials).size).toBe(3);
    expect([serials[0], original?.parent?.name]).toEqual([own?.serial, "Entrance"]);
  });
});

test("a save can do nothing that the commands refuse", async () => {
  const { game, ada, call, set, read } = await studio();
  await succeed(ada, "@create item a cup");
  const [placed] = placementsOf(await read(key));
  await set("kind:den/crate", { is: "item", contents: [{ kind: "item", count: 200 }] });
  const start = "tower/hall";
  const untouched = exported(game);
  const refused: [key: string, fields: Value, reason: RegExp][] = [
    [key, { at: [0, 9] }, /may not build in the frontier/],
    [key, { was: start }, /kept by the server/],
    ["area:den", { start: "entrance" }, /Only an admin/],
    [key, { contents: [{ ...placed, id: "cup" }] }, /id is given in a world file/],
    [key, { contents: [{ ...cup(), count: 5 }] }, /no count/],
    [key, { contents: Array(1001).fill("item") }, /limit/],
    [key, { exits: { gate: { to: start, back: "gate" } } }, /would change an exit/],
    [key, { events: [{ on: "arriving", call: "teleport", with: { to: start } }] }, /would reach/],
    [key, { name: "x".repeat(201) }, /200/],
    [key, { contents: Array(60).fill("crate") }, /thingsPerTurn/],
    [key, { descripton: "Ferns." }, /Unknown key/],
    [key, { properties: { valueOf: true } }, /must have no key/],
    [key, { tags: Array(10_000).fill("a") }, /too large/],
    [key, { tags: Array(30_000).fill("a") }, /smaller steps/],
    ["kind:den/item", { is: "fixture" }, /already/],
    ["kind:den/a,b", { is: "item" }, /A key is made of/],
    ["attribute:den/weight", { type: "number" }, /Only an admin/],
  ];
  for (const [each, fields, reason] of refused)
    await expect(set(each, fields), JSON.stringify(fields).slice(0, 60)).rejects.toThrow(reason);
  for (const other of ["keepers:den/x", "thing:den/x"])
    await expect(call("save", { edits: [{ key: other, after: {} }] })).rejects.toThrow(/has no/);
  expect(exported(game)).toEqual(untouched);
});

test("a room is stored in one form, however it was written", async () => {
  const { ada, set, read } = await studio();
  await succeed(ada, "@kind 3001 item a cup");
  await set(key, { description: null, exits: {}, contents: [null, 3001] });
  const contents = [{ kind: "3001", serial: expect.any(String) }];
  expect(await read(key)).toEqual({ name: "Entrance", contents });
});

test("text is cleaned as a file's is, and a check says where each problem lies", async () => {
  const { call, set, read } = await studio();
  await set(key, { description: "One\r\ntwo\u001b[31m\0 cafe\u0301\ud800" });
  expect((await read(key))?.description).toBe("One\ntwo café");
  const before = await read(key);
  const after = {
    ...before,
    contents: [cup(), { kind: "cpu" }],
    events: [say("Hi {player}"), { on: "heard", call: "say" }],
  };
  expect((await call("check", { key, before, after })).problems).toMatchObject([
    { path: ["contents", 1, "kind"], message: expect.stringContaining('no kind "cpu"') },
    { path: ["events", 0, "with", "text"], isWarning: true },
    { path: ["events", 1, "with", "text"], message: '"text" is missing. Fill it in.' },
  ]);
  expect(await read(key)).toEqual(before);
});

test("a watcher gets what has changed, with the exits that it implies, and all after a restart", async () => {
  const { game, ada, call } = await studio();
  await succeed(ada, "@dig north Hall", "@dig east Shed");
  const { cursor: since } = await call("watch", { area: "den" });
  expect((await call("watch", { area: "den", since })).area?.definitions).toEqual({});
  await succeed(ada, "@door north a gate locked");
  const { area } = await call("watch", { area: "den", since });
  expect(area?.isWhole).toBe(false);
  expect(area?.ways["room:den/hall"]).toEqual([
    {
      direction: "south",
      to: "den/entrance",
      door: "locked",
      spots: [{ key, path: ["exits", "north"] }],
    },
  ]);
  await game.restart();
  expect((await call("watch", { area: "den", since })).area?.isWhole).toBe(true);
});
