import { expect, test } from "vitest";
import { withoutColour } from "./colour.ts";
import { reflow } from "./prose.ts";

test("wrapped prose is joined, and an indent starts a paragraph", () => {
  const text = [
    "   The towpath runs on between the canal and a hedge of   blackthorn that",
    "nobody has cut for years.  A heron stands on the far bank, watching the",
    "Lockkeeper's ducks.",
    "   It has begun to rain.",
    "",
  ];
  expect(reflow(text.join("\n")).split("\n")).toEqual([
    "The towpath runs on between the canal and a hedge of blackthorn that nobody has cut for years. A heron stands on the far bank, watching the Lockkeeper's ducks.",
    "It has begun to rain.",
  ]);
});

test.each([
  ["a map", "    Mill\n     |\nInn--+--Ford\n     |\n    you"],
  ["a table", "Ale      2 coins\nporter   3 coins"],
  ["verse", "Tide comes in,\nTide goes out,\n\nNothing here\nTo write about."],
])("%s keeps its lines", (_, text) => {
  expect(reflow(`${text}\n`)).toBe(text);
});

test.each([
  ["@Rhot@n and @[f214]cold@n", "hot and cold"],
  ["\trhot\tn", "hot"],
  ["ada@@weir.example, bo@mill.example, 3 @ 5", "ada@weir.example, bo@mill.example, 3 @ 5"],
  ["\tYou\tand me", "        You     and me"],
])("%j reads as %j", (written, text) => {
  expect(withoutColour(written).text).toBe(text);
});
