import fc from "fast-check";
import { filled, PAGE_SENTENCES, plainText } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { say } from "../../../client/src/words/say.ts";
import { compileText } from "../../engine/words/pattern.ts";
import { fragment, PLAIN_READER } from "../../engine/words/phrase.ts";
import { pageText } from "./page-text.ts";

const COINS = "{n, plural, =0 {ничего} one {# монета} few {# монеты} other {# монет}}";

test.each([
  [COINS, 0, "ru", "ничего"],
  [COINS, 21, "ru", "21 монета"],
  [COINS, 3, "ru", "3 монеты"],
  ["{n, plural, offset:1 =1 {you} one {you and one} other {you and #}}", 4, "en", "you and 3"],
  ["{n, selectordinal, two {#nd} other {#th}}", 22, "en", "22nd"],
  ["{n, select, north {al norte} other {a {n}}}", "north", "es", "al norte"],
  ["{n, select, north {al norte} other {a {n}}}", "constructor", "es", "a constructor"],
  ["{n, number} <strong>it's</strong> '{'n'}'", 12345, "de", "12.345 it's {n}"],
])("%s with %j", (text, n, locale, expected) => {
  expect(filled(JSON.parse(JSON.stringify(pageText(text))), { n }, locale)).toBe(expected);
});

test("the page, which has no parser, reads its own sentences as the catalogue does", () => {
  const values = new Proxy({}, { get: (_, name) => `<${String(name)}>` });
  for (const [key, text] of Object.entries(PAGE_SENTENCES))
    expect(say(key, values)).toBe(filled(pageText(text), values, "en"));
});

const { text: anyText } = fc.letrec<{ text: string; piece: string }>((tie) => {
  const branches = (head: string, keys: string[]) =>
    fc
      .subarray(keys)
      .chain((some) =>
        fc.tuple(...[...some, "other"].map((key) => tie("text").map((it) => `${key} {${it}}`))),
      )
      .map((each) => `{${head} ${each.join(" ")}}`);
  return {
    text: fc.array(tie("piece"), { maxLength: 3 }).map((pieces) => pieces.join(" ")),
    piece: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("it's", "#", "'{'", "{n}", "{m, number}", "{way}"),
      tie("text").map((inside) => `<strong>${inside}</strong>`),
      branches("n, plural,", ["=0", "one", "few"]),
      branches("m, plural, offset:1", ["=1", "one"]),
      branches("n, selectordinal,", ["one", "two"]),
      branches("way, select,", ["north"]),
    ),
  };
});

test("the page and the engine make the same words of any text", () => {
  const count = fc.constantFrom(0, 1, 2, 3, 21, 1.5, 12_345);
  const way = fc.constantFrom("north", "constructor");
  const given = fc.record({ n: count, m: count, way });
  fc.assert(
    fc.property(anyText, given, fc.constantFrom("en", "de", "ru"), (text, values, locale) => {
      const piece = compileText(text, locale).pattern(values, PLAIN_READER);
      expect(filled(pageText(text), values, locale)).toBe(plainText(fragment(piece, PLAIN_READER)));
    }),
    { numRuns: 500 },
  );
});
