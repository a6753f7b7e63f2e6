import { expect, test } from "vitest";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const TOWER = `
area: tower
name: The Tower
start: hall
kinds:
  gong: { is: item, name: a brass gong, description: A secret is engraved here. }
  base: { is: item, name: a brass base, abstract: true }
rooms:
  hall: { name: The Hall, contents: [gong] }
`;

const KEY = { kind: "key" };

/** Ada has Den and Loft. The tower is not hers. */
async function furnished() {
  const made = await studio({}, TOWER);
  const { ada, set } = made;
  await set("kind:den/key", { is: "item", name: "an old Bráss key" });
  await set("kind:den/copy", { is: "key", description: "Filed down in secret, by night." });
  await succeed(ada, "@area new Loft");
  await set("room:den/cellar", { name: "The Cellar", contents: [KEY, KEY] });
  await set("room:loft/vault", { name: "The Vault" });
  await set("room:loft/entrance", { exits: { north: { to: "vault", door: { key: "den/key" } } } });
  return made;
}

test("choices are the area's own, then the game's, then others' once there is text", async () => {
  const { call, set } = await furnished();
  const offered = async (text: string, isConcrete?: boolean) =>
    (await call("choices", { area: "den", type: "kind", text, isConcrete })).choices.map(
      ({ reference }) => reference,
    );
  const all = await offered("");
  expect(all.slice(0, 2)).toEqual(["key", "copy"]);
  expect(all).toContain("item");
  expect(all).not.toContain("tower/gong");
  expect(await offered("bra")).toEqual(["key", "tower/gong", "tower/base"]);
  expect(await offered("tower/", true)).toEqual(["tower/gong"]);

  await set("kind:den/key", { name: "a tin key" });
  expect(await offered("bra", true)).toEqual(["tower/gong"]);
  expect(await call("named", { area: "den", type: "kind", references: ["tower/gong"] })).toEqual({
    choices: {
      "tower/gong": {
        key: "kind:tower/gong",
        reference: "tower/gong",
        name: "a brass gong",
        from: "The Tower",
        mayEdit: false,
      },
    },
  });
  await expect(call("choices", { area: "tower", type: "kind", text: "" })).rejects.toThrow(
    "may not",
  );
  await expect(call("named", { area: "tower", type: "kind", references: [] })).rejects.toThrow(
    "may not",
  );
});

test("a search gives only names of others' areas, loads none, and ends the one before it", async () => {
  const { game, ada, call } = await furnished();
  const { finds } = await call("findNames", { text: "brass" });
  expect(finds.map(({ key, path, mayEdit }) => [key, path.length, mayEdit])).toEqual([
    ["kind:den/key", 0, true],
    ["room:den/cellar", 2, true],
    ["kind:tower/gong", 0, false],
    ["kind:tower/base", 0, false],
    ["room:tower/hall", 0, false],
  ]);
  expect((await call("findText", { text: "secret" })).finds).toMatchObject([
    { key: "kind:den/copy", path: ["description"], snippet: "Filed down in secret, by night." },
  ]);

  const [stale, fresh, typed] = await Promise.allSettled([
    call("findText", { text: "sec" }),
    call("findText", { text: "night" }),
    ada.type("@find gong"),
  ]);
  expect(stale).toMatchObject({ reason: { message: "The search was broken off." } });
  expect(fresh).toMatchObject({ value: { finds: [{ key: "kind:den/copy" }] } });
  expect(typed).toMatchObject({ value: expect.stringContaining("tower/gong") });

  const { open } = blueprintOf(game.world);
  for (const _ of [1, 2]) blueprintOf(game.world).closeIdle();
  await call("findText", { text: "secret" });
  await call("uses", { key: "kind:den/key" });
  expect([...open.keys()].filter((area) => area !== "")).toEqual([]);
});

test("uses lead to their fields, and of others' areas give only the key", async () => {
  const { game, call, read } = await furnished();
  const root = editorOf(game, await game.join("Root", { role: "admin" }));
  await root.set("room:tower/hall", { contents: [{ kind: "den/key" }, { kind: "den/key" }] });
  const { serial } = Object(await read("room:den/cellar")).contents[0];
  const { uses, more } = await call("uses", { key: "kind:den/key" });
  expect(uses.map(({ key, field }) => [key, field?.path.join(" "), field?.times])).toEqual([
    ["kind:den/copy", "is", 1],
    ["room:den/cellar", `contents #${serial} kind`, 2],
    ["room:loft/entrance", "exits north door key", 1],
    ["room:tower/hall", undefined, undefined],
  ]);
  expect([uses.at(-1), more]).toEqual([{ key: "room:tower/hall", from: "The Tower" }, 0]);
  await expect(call("uses", { key: "kind:tower/gong" })).rejects.toThrow("may not");
});
