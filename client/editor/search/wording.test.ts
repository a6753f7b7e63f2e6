import { expect, test } from "vitest";
import { counted, wordsAround } from "./wording.ts";

test.each([
  ["room:a/b", ["contents", "#4", "kind"], "placed in X"],
  ["room:a/b", ["contents", "#4", "contents", "#5", "kind"], "inside something in X"],
  ["room:a/b", ["exits", "north", "door", "key"], "key of the door north of X"],
  ["room:a/b", ["exits", "up", "to"], "the exit up from X leads here"],
  ["kind:a/b", ["contents", 0], "held by X"],
  ["kind:a/b", ["is"], "X is based on it"],
  ["kind:a/b", ["behaviors", "shop", "stock", 2], "named in the shop stock of X"],
  ["kind:a/b", ["events", 0, "if", "room"], "named in the events of X"],
])("a use in %s at %j reads: %s", (key, path, words) => {
  expect(wordsAround(key, path).join(" X ").trim()).toBe(words);
});

test("uses that read alike are counted in one row, which leads to the first", () => {
  const paths = [["events", 0, "with"], ["is"], ["events", 3, "with"]];
  const uses = paths.map((path) => ({
    key: "kind:a/b",
    from: "A",
    field: { name: "b", path, times: 1 },
  }));
  expect(counted(uses).map(({ field }) => [field?.path, field?.times])).toEqual([
    [paths[0], 2],
    [paths[1], 1],
  ]);
});
