import { expect, test } from "vitest";
import { wordsAround } from "./wording.ts";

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
