import { expect, test } from "vitest";
import type { Path, Value } from "../../../shared/editor/values.ts";
import { studio } from "../test-support/studio.ts";

const DEFINITIONS: Record<string, Value> = {
  "trait:den/shiny": { flags: ["shine=2"], keywords: ["glint"], attributes: { weight: 4 } },
  "kind:den/box": {
    is: "item",
    name: "a box",
    material: "wood",
    flags: ["old", "shine=1"],
    attributes: { weight: 2 },
    behaviors: { container: { capacity: 3, maxWeight: 9 }, lockable: {} },
    parts: { lid: { description: "Flat." } },
    before: [{ when: { material: "wood" }, set: { presence: "It creaks." } }],
    after: [{ set: { presence: "It groans." } }],
  },
  "kind:den/chest": {
    is: "box",
    traits: ["shiny"],
    behaviors: { container: { capacity: 5 }, lockable: false },
  },
};

test("a form is told what is inherited, and from where", async () => {
  const { call } = await studio();
  const edits = Object.entries(DEFINITIONS).map(([key, after]) => ({ key, after }));
  await call("save", { edits });
  const under = async (key: string, value?: Value, path?: Path) =>
    (await call("inherited", { key, value, path })).inherited?.inner;
  const { inherited } = await call("inherited", { key: "kind:den/chest" });
  expect(inherited?.lastWords).toEqual(["kind:den/box"]);

  const saved = await under("kind:den/chest");
  expect(saved?.name).toEqual({ value: "a box", from: "kind:den/box", isEditable: true });
  expect(saved?.attributes?.inner?.weight).toMatchObject({ value: 4, from: "trait:den/shiny" });
  expect(saved?.properties?.inner?.portable).toEqual({ value: true, from: "kind:item" });
  expect(Object.values(saved?.properties?.inner ?? {}).map(({ from }) => from)).toContain(
    "material:wood",
  );
  expect(Object.values(saved?.flags?.inner ?? {})).toMatchObject([
    { value: "old", from: "kind:den/box" },
    { value: "shine=2", from: "trait:den/shiny" },
  ]);
  // The builder's keywords replace these, where their flags are added.
  expect(saved?.keywords).toEqual({ value: ["glint"], from: "trait:den/shiny", isEditable: true });

  const room = { contents: ["item", { kind: "chest", parts: { lid: {} } }] };
  const placed = await under("room:den/new", room, ["contents", 1]);
  expect(placed?.behaviors?.value).toEqual({ container: { capacity: 5, maxWeight: 9 } });
  expect(placed?.behaviors?.inner?.container?.inner).toMatchObject({
    capacity: { from: "kind:den/chest" },
    maxWeight: { from: "kind:den/box" },
  });
  expect(placed?.presence?.value).toBe("It creaks.");
  const lid = await under("room:den/new", room, ["contents", 1, "parts", "lid"]);
  expect(lid?.description).toMatchObject({ value: "Flat.", from: "kind:den/box" });

  expect(await under("kind:den/chest", { is: "nothing", traits: 7 })).toEqual({});
  expect((await under("kind:den/box", { is: "chest" }))?.name?.from).not.toBe("kind:den/box");
  await expect(under("kind:tower/box")).rejects.toThrow("You may not build");
});
