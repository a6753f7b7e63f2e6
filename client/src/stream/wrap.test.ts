import fc from "fast-check";
import { expect, test } from "vitest";
import { Transcript } from "../state/transcript.ts";
import { measure } from "./cell-width.ts";
import { paint, rowsOf, spanAt } from "./rows.ts";
import { wrap } from "./wrap.ts";

const rows = (text: string, columns: number) =>
  wrap(text, columns).map(({ start, end }) => text.slice(start, end));

test.each([
  ["the mill race runs cold", 9, ["the mill", "race runs", "cold"]],
  ["  a   b\n\n  c", 9, ["  a   b", "", "  c"]],
  ["abcdefghij", 4, ["abcd", "efgh", "ij"]],
  ["水車小屋の庭", 5, ["水車", "小屋", "の庭"]],
  ["🔥🔥 ok", 6, ["🔥🔥", "ok"]],
  ["👍🏽👨‍👩‍👧🇳🇴🇸🇪❤️", 5, ["👍🏽👨‍👩‍👧", "🇳🇴🇸🇪", "❤️"]],
  ["", 4, [""]],
])("%j wraps at %i columns", (text, columns, expected) => {
  expect(rows(text, columns)).toEqual(expected);
});

test("no row is too wide, and nothing but blanks is lost", () => {
  const text = fc.string({
    unit: fc.constantFrom(
      "a",
      "bcd",
      " ",
      "\n",
      "水",
      "🔥",
      "e\u0301",
      "🏽",
      "\u200d",
      "🇳",
      "❤",
      "\ufe0f",
    ),
  });
  const property = fc.property(text, fc.integer({ min: 2, max: 12 }), (given, columns) => {
    const wrapped = rows(given, columns);
    expect(Math.max(...wrapped.map(measure))).toBeLessThanOrEqual(columns);
    expect(wrapped.join("").replaceAll(" ", "")).toBe(given.replace(/\s/g, ""));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a link that wraps can be clicked on both rows, after wide characters too", () => {
  const spans = ["水 ", { text: "iron key", command: "get key" }];
  const [first, second] = rowsOf(new Transcript().add({ channel: "room", spans }), 8);
  const commands = [spanAt(first, 2), spanAt(first, 3), spanAt(second, 0)];
  expect(commands.map((span) => span?.command)).toEqual([undefined, "get key", "get key"]);
});

test("a change of style never parts a glyph", () => {
  const spans = ["👍", { text: "🏽ok", command: "nod" }];
  const [row] = rowsOf(new Transcript().add({ channel: "say", spans }), 8);
  expect(paint(row)).toBe("👍🏽\x1b[4:4mok\x1b[m");
  expect([1, 2, 3, 4].map((at) => spanAt(row, at)?.command)).toEqual([
    undefined,
    "nod",
    "nod",
    undefined,
  ]);
});

test("escape codes in text never reach the terminal", () => {
  const paragraph = new Transcript().add({ channel: "say", spans: ["a\x1b[2Jb\x1b", "[31mc\x07"] });
  expect(rowsOf(paragraph, 80).map(paint)).toEqual(["ab[31mc"]);
});

test("a picture that is too wide is cropped, not wrapped", () => {
  const art = new Transcript().add({ channel: "info", art: true, spans: ["/\\/\\/\\\n|    |"] });
  expect(rowsOf(art, 4).map(paint)).toEqual(["/\\/\\", "|"]);
});
