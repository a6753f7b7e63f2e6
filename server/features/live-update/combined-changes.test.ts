import { expect, test } from "vitest";
import { named, namesIn, scene, theOne } from "../../test-support/scenes.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { TOWN, files as wilds } from "../frontier/test-support/small-world.ts";

/** One area, which starts in the hall. */
function keep(rooms: object, kinds: object = {}): string {
  return JSON.stringify({ area: "keep", start: "hall", kinds, rooms });
}

const item = (name: string, rest: object = {}): object => ({ kind: "item", name, ...rest });

test("a kind that is renamed with no `was`, and back, keeps its placement's Thing", async () => {
  const files = (key: string): string =>
    keep({ hall: { contents: [key] } }, { [key]: { is: "item", name: "a crown" } });
  const { game } = await scene(files("crown"));
  const { id } = theOne(game, "a crown");
  await game.reload(files("diadem"));
  expect(await game.reload(files("crown"))).not.toContain("looks like a rename");
  expect(theOne(game, "a crown").id).toBe(id);
});

test("a door stays open while the room behind it is renamed with no `was`, and back", async () => {
  const files = (key: string): string =>
    keep({
      hall: { exits: { north: { to: key, door: { name: "a gate", closed: true } } } },
      [key]: { name: "Vault" },
    });
  const { game, ada } = await scene(files("vault"));
  await ada.type("open gate");
  await game.reload(files("crypt"));
  await game.reload(files("vault"));
  expect(await ada.type("north")).toMatch(/^Vault/);
});

test("a builder's placement whose kind is away outlives another edit of its room", async () => {
  const files = (kinds: object): string => keep({ hall: {} }, kinds);
  const crown = { crown: { is: "item", name: "a crown" } };
  const { game } = await scene(files(crown));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@create crown");
  await game.reload(files({}));
  await root.type("@create item a pear");
  await game.reload(files(crown));
  expect(namesIn(game.room("keep/hall"))).toEqual(expect.arrayContaining(["a crown", "a pear"]));
});

test("a line that leaves the files and returns stays where a builder has moved it", async () => {
  const files = (contents: object[]): string => keep({ vault: {}, hall: { contents } });
  const { game } = await scene(files([item("a crown")]));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@move crown to vault");
  await game.reload(files([]));
  await game.reload(files([item("a crown")]));
  expect(theOne(game, "a crown").parent).toBe(game.room("keep/vault"));
});

test.each(["@undo", "@edits drop room hall"])(
  "%s does not bring back a placement that has moved on",
  async (line) => {
    const { game } = await scene(
      keep({ hall: { contents: [item("a crown")] }, vault: {}, loft: {} }),
    );
    const root = await game.join("Root", { role: "admin" });
    const sage = await game.join("Sage", { role: "admin" });
    await root.type("@move crown to vault");
    await sage.type("@goto vault", "@move crown to loft");
    expect(await root.type(line)).toContain('is now in the room "keep/loft"');
    expect(named(game, "a crown").map(({ parent }) => parent?.origin)).toEqual(["keep/loft"]);
  },
);

test("a builder's new key for a room holds when the files rename its area", async () => {
  const files = keep({ hall: {}, vault: { contents: [item("a crown")] } });
  const { game } = await scene(files);
  const root = await game.join("Root", { role: "admin" });
  await root.type("@rekey room vault crypt");
  const report = await game.reload(files.replace('"area":"keep"', '"area":"fort","was":"keep"'));
  expect(report).not.toMatch(/^(Add|Shelve)/m);
  expect(theOne(game, "a crown").parent).toBe(game.room("fort/crypt"));
});

test("an undone room has what its file has gained meanwhile", async () => {
  const files = (...contents: object[]): string => keep({ hall: {}, vault: { contents } });
  const { game } = await scene(files(item("a crown")));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@destroy room vault");
  await game.reload(files(item("a crown"), item("a pear")));
  await root.type("@undo");
  expect(namesIn(game.room("keep/vault"))).toEqual(["a crown", "a pear"]);
});

test("a builder's exit holds again when its room returns", async () => {
  const { game } = await scene(keep({ hall: {}, vault: { name: "Vault" } }));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@link north vault one-way");
  await game.reload(keep({ hall: {} }));
  await game.reload(keep({ hall: {}, vault: { name: "Vault" } }));
  expect(await root.type("north")).toMatch(/^Vault/);
});

test("a room's rename can be taken back after its area's", async () => {
  const inFort = (files: string): string =>
    files.replace('"area":"keep"', '"area":"fort","was":"keep"');
  const [first, renamed] = [
    keep({ hall: {}, vault: {} }),
    keep({ hall: {}, crypt: { was: "vault" } }),
  ];
  const { game } = await scene(first);
  const vault = game.room("keep/vault");
  for (const files of [renamed, inFort(renamed), inFort(first)]) await game.reload(files);
  expect(game.room("fort/vault").id).toBe(vault.id);
});

test("a move into a room that has gone does not keep a returning line from its place", async () => {
  const hall = { contents: [item("a crown")] };
  const { game } = await scene(keep({ hall, vault: {} }));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@describe room vault = Cold.", "@move crown to vault");
  for (const files of [keep({ hall: {} }), keep({ hall })]) await game.reload(files);
  expect(theOne(game, "a crown").parent).toBe(game.room("keep/hall"));
  await game.reload(keep({ hall, vault: {} }));
  expect(theOne(game, "a crown").parent).toBe(game.room("keep/vault"));
});

test("a count that falls, moves, is reworded and rises makes nothing twice", async () => {
  const { game, ada } = await scene(
    keep({ hall: { contents: [item("a pearl", { count: 2 })] }, vault: {} }),
  );
  await ada.type("get all");
  await game.reload(keep({ hall: { contents: [item("a pearl")] }, vault: {} }));
  for (const line of [item("a pearl"), item("a pale pearl"), item("a pale pearl", { count: 2 })])
    await game.reload(keep({ hall: {}, vault: { contents: [line] } }));
  expect(namesIn(game.room("keep/vault"))).toEqual([]);
});

test("files that replace the whole world say what they shelve", async () => {
  const files = keep({ hall: {} });
  const { game } = await scene(files);
  expect(await game.reload(files.replace("keep", "fort"))).toContain('Shelve the area "keep"');
});

test("a room that goes as its area is renamed is shelved", async () => {
  const { game } = await scene(keep({ hall: {}, vault: {} }));
  const renamed = keep({ hall: {} }).replace('"area":"keep"', '"area":"fort","was":"keep"');
  expect(await game.reload(renamed)).toContain('Shelve the room "fort/vault"');
});

test("a counted line that is replaced, and returns, finds what a player took of it", async () => {
  const files = (...contents: object[]): string => keep({ hall: { contents } });
  const [pearls, turnip] = [item("a pearl", { count: 2 }), item("a turnip")];
  const { game, ada } = await scene(files(pearls));
  await ada.type("get 2.pearl");
  await game.reload(files(turnip));
  await game.reload(files(turnip, pearls));
  expect(named(game, "a pearl")).toHaveLength(2);
});

test("a destroyed room comes back, although one of its lines does not hold", async () => {
  const rooms = { hall: {}, vault: {} };
  const { game } = await scene(keep(rooms, { crown: { is: "item", name: "a crown" } }));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@goto vault", "@create crown");
  await game.reload(keep(rooms));
  expect(await root.type("@destroy here", "@undo")).toContain("Undone");
});

test("a guess between two old lines is refused if a player has had either", async () => {
  const files = (...names: string[]): string =>
    keep({ hall: { contents: names.map((name) => item(name)) } });
  const { game, ada } = await scene(files("a turnip", "a crown"));
  await ada.type("get crown");
  expect(await game.reload(files("a diadem"))).toContain('the Thing that was "a crown"');
});

test("what is placed in a sack on the frontier is not taken for a player's when it loads", async () => {
  const town = TOWN.replace(
    "[coin]",
    "[{ kind: item, name: a sack, behaviors: { container: {} } }]",
  );
  const { game } = await scene(wilds({ town }));
  const root = await game.join("Root", { role: "admin" });
  await root.type("get sack", "@goto 0,3", "drop sack", "@create town/coin in sack");
  await game.restart();
  expect(lastHolderOf(theOne(game, "a coin"))).toBeUndefined();
});

test("a lost line is known when it returns to an area that was renamed with no `was`", async () => {
  const files = (area: string, ...contents: object[]): string =>
    keep({ hall: { name: "Hall", contents } }).replace("keep", area);
  const { game, ada } = await scene(files("keep", item("a crown")));
  await ada.type("get crown");
  for (const area of ["keep", "fort"]) await game.reload(files(area));
  await game.reload(files("fort", item("a crown")));
  expect(named(game, "a crown").map(({ parent }) => parent?.name)).toEqual(["Ada"]);
});

test("a `was` finds a kind that a builder has rekeyed, in an area that they have rekeyed since", async () => {
  const files = (key: string, was?: string): string =>
    keep({ hall: { contents: [key] } }, { [key]: { is: "item", name: "a crown", was } });
  const { game } = await scene(files("crown"));
  const root = await game.join("Root", { role: "admin" });
  await root.type("get crown", "@rekey kind crown circlet", "@rekey area fort");
  await game.reload(files("diadem", "crown"));
  expect(theOne(game, "a crown").kind).toBe("fort/diadem");
});

test("a late `was` finds a room that a builder had rekeyed", async () => {
  const { game } = await scene(keep({ hall: {}, vault: {} }));
  const { id } = game.room("keep/vault");
  const root = await game.join("Root", { role: "admin" });
  await root.type("@rekey room vault cellar");
  for (const crypt of [{}, { was: "vault" }]) await game.reload(keep({ hall: {}, crypt }));
  expect(game.room("keep/crypt").id).toBe(id);
});

test("a builder's change follows a line that the files move away and back", async () => {
  const full = { contents: [item("a crown"), item("a pear")] };
  const { game } = await scene(keep({ hall: full, vault: {} }));
  const root = await game.join("Root", { role: "admin" });
  await root.type("@describe crown = Dented.", "@destroy pear");
  await game.reload(keep({ hall: {}, vault: full }));
  await game.reload(keep({ hall: full, vault: {} }));
  expect(namesIn(game.room("keep/hall")).sort()).toEqual(["Ada", "Root", "a crown"]);
  expect(theOne(game, "a crown").description).toBe("Dented.");
});

test("a destroyed placement comes back, although a line inside it does not hold", async () => {
  const rooms = { hall: { contents: [item("a sack", { behaviors: { container: {} } })] } };
  const files = keep(rooms, { crown: { is: "item", name: "a crown" } });
  const { game } = await scene(files);
  const root = await game.join("Root", { role: "admin" });
  await root.type("@create crown in sack");
  await game.reload(keep(rooms));
  expect(await root.type("@destroy sack", "@undo")).toContain("Undone");
  await game.reload(files);
  expect(theOne(game, "a crown").parent?.name).toBe("a sack");
});

test("a purged handout is made anew once, whoever is online", async () => {
  const files = (...contents: object[]): string =>
    keep({ hall: { contents } }).replace("{", '{"reset":{"every":"5s"},');
  const { game, ada } = await scene(files(item("a sword")));
  const root = await game.join("Root", { role: "admin" });
  await ada.type("get sword");
  await game.tick(5);
  await game.reload(files());
  await root.type("@shelf purge all");
  await game.reload(files(item("a sword")));
  expect(
    named(game, "a sword")
      .map(({ parent }) => parent?.origin ?? parent?.name)
      .sort(),
  ).toEqual(["Ada", "keep/hall"]);
});

test("a reload lists the areas that it shelves in the order that its plan did", async () => {
  const area = (key: string): string => JSON.stringify({ area: key, rooms: { path: {} } });
  const files = {
    "keep.yaml": keep({ hall: {} }),
    "fen.yaml": area("fen"),
    "moor.yaml": area("moor"),
  };
  const { game } = await scene(files);
  const root = await game.join("Root", { role: "admin" });
  Object.assign(files, { "fen.yaml": "", "moor.yaml": "" });
  for (const line of ["@reload plan", "@reload"])
    expect(await root.type(line)).toContain('Shelve the area "fen" and the area "moor".');
});
