import { filled, PAGE_SENTENCES } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { say } from "../../../client/src/words/say.ts";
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
