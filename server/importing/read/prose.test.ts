import { expect, test } from "vitest";
import { withColourTags, withoutColour } from "./colour.ts";
import { colourSignIn, withoutTabCodes, withUsualCodes } from "./colour-codes.ts";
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
  expect(withoutColour(withoutTabCodes(written))).toBe(text);
});

test("colours follow their letters through a reflow, and make no line look longer", () => {
  const written = "@RThe coals glow, and\nglow.@n  @[F025]Ice@w!\n@gOne.\nTwo.\n";
  expect(withColourTags(written, reflow).split("\n")).toEqual([
    "<bright-red>The coals glow, and glow.</bright-red> <bright-blue>Ice</bright-blue>!",
    "<green>One.</green>",
    "<green>Two.</green>",
  ]);
});

test.each([
  ["&Rhot&n and &+ccold&N, a@rt && co", "@Rhot@n and @ccold@N, a@@rt && co"],
  ["{Rhot{x and {ccold{x", "@Rhot@n and @ccold@n"],
  ["^Rhot^n and ^ccold^n", "@Rhot@n and @ccold@n"],
  ["/cRhot/c0 and /cccold/c0", "@Rhot@n and @ccold@n"],
  ["\x1b[1;31mhot\x1b[0m and \x1b[36mcold\x1b[m", "@Rhot@n and @ccold@n"],
  ["R&B and rock&n'roll", "R&B and rock&n'roll"],
])("the codes of %j are found out", (content, usual) => {
  expect(withUsualCodes(content, colourSignIn(content))).toBe(usual);
});
