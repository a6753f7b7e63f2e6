import { stripVTControlCharacters } from "node:util";
import type { Span } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { renderParagraph } from "./ansi.ts";

const spans: Span[] = ["You see ", { text: "a tin whistle", style: "item" }, " on the bench."];

test("styles become colours only on a screen that has them", () => {
  expect(renderParagraph({ spans }, { colors: true })).toBe(
    "You see \x1b[33ma tin whistle\x1b[39m on the bench.",
  );
  expect(renderParagraph({ spans }, { colors: false })).toBe("You see a tin whistle on the bench.");
});

test("an author's colour is the terminal's of that name", () => {
  const hot: Span[] = [{ text: "hot", style: "bright-red" }];
  expect(renderParagraph({ spans: hot }, { colors: true })).toBe("\x1b[91mhot\x1b[39m");
});

test.each(["sparkly", "constructor"])("the unknown style %s is plain", (style) => {
  expect(renderParagraph({ spans: [{ text: "hi", style } as Span] }, { colors: true })).toBe("hi");
});

test("lines wrap at words by display width, whatever their colours", () => {
  const wrapped = renderParagraph({ spans }, { colors: true, columns: 14 });
  expect(stripVTControlCharacters(wrapped)).toBe("You see a tin\nwhistle on the\nbench.");
  expect(renderParagraph({ spans: ["森林森林森"] }, { colors: false, columns: 4 })).toBe(
    "森林\n森林\n森",
  );
});

test("an indented line keeps its indent, and a table its spaces", () => {
  const screen = { colors: false, columns: 10 };
  expect(renderParagraph({ spans: ["You have:\n  a long coil"] }, screen)).toBe(
    "You have:\n  a long\n  coil",
  );
  expect(renderParagraph({ spans: ["name     level"], preformatted: true }, screen)).toBe(
    "name     level",
  );
});

test("text cannot clear, recolour or retitle a screen, even split across spans", () => {
  const hostile = ["a\x1b[2J\x1b]0;title\x07\rb\x1b", { text: "[31m\x9b1m\x08" }];
  expect(renderParagraph({ spans: hostile }, { colors: true, columns: 80 })).toBe("a b[31m");
});
