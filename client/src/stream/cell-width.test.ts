import { expect, test } from "vitest";
import { measure } from "./cell-width.ts";

test.each([
  ["a newer emoji", "🫠", 2],
  ["a skin tone", "👍🏽", 2],
  ["a skin tone on a narrow sign", "☝🏽", 2],
  ["a skin tone alone", "a🏽", 3],
  ["a family", "👨‍👩‍👧‍👦", 2],
  ["two people with skin tones", "🧑🏿‍🤝‍🧑🏻", 2],
  ["a joined flag", "🏳️‍🌈", 2],
  ["two flags and half of one", "🇳🇴🇸🇪🇳", 5],
  ["a region's flag", "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}", 2],
  ["a heart as a picture", "❤️", 2],
  ["a heart as a sign", "❤", 1],
  ["a keycap", "1️⃣", 2],
  ["a letter that asks to be a picture", "a\ufe0f", 1],
  ["a joiner between a letter and a picture", "a\u200d🔥", 3],
  ["an accent", "e\u0301", 1],
  ["an accent with no letter", "\u0301", 1],
  ["a space of no width", "a\u200bb", 2],
  ["Hangul in parts", "\u1112\u1161\u11ab", 2],
])("%s: %s takes %i cells", (_, text, cells) => {
  expect(measure(text)).toBe(cells);
});

test("every emoji that is drawn as a picture takes two cells", () => {
  const all = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const pictures = all.filter((each) => /(?!\p{RI})\p{Emoji_Presentation}/u.test(each));
  expect(pictures.length).toBeGreaterThan(1000);
  expect(pictures.filter((each) => measure(each) !== 2)).toEqual([]);
});
