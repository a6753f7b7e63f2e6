import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePhrase } from "../../features/matching/phrase.ts";
import { expectToSurviveRestart, scene } from "../../test-support/scenes.ts";
import { parseLine, splitAt } from "./parser.ts";

const SEEDED = { seed: 8, numRuns: 300 };
const word = fc.stringMatching(/^[b-d][a-z]{2,6}$/);
const gap = fc.stringMatching(/^[ \t]{1,3}$/);
const noVerbs = { has: () => false };

test("letter case and spacing do not change the verb, and the rest is kept as typed", () => {
  fc.assert(
    fc.property(fc.mixedCase(word), fc.string(), gap, gap, (verb, rest, before, between) => {
      const parsed = parseLine(`${before}${verb}${between}${rest}`, noVerbs);
      expect(parsed).toEqual([verb.toLowerCase(), rest.trim()]);
    }),
    SEEDED,
  );
});

test("a preposition splits at its last use, whatever the spacing", () => {
  fc.assert(
    fc.property(word, word, word, gap, (first, second, third, space) => {
      const line = [first, "in", second, "IN", third].join(space);
      expect(splitAt(line, ["in"])).toEqual([`${first} in ${second}`, third]);
    }),
    SEEDED,
  );
});

test("counts and ordinals are read back, and articles make no difference", () => {
  fc.assert(
    fc.property(word, fc.integer({ min: 1, max: 999_999_999 }), (noun, number) => {
      const { words } = parsePhrase(noun);
      expect(parsePhrase(`the ${noun}`)).toEqual({ name: noun, words });
      expect(parsePhrase(`${number}.${noun}`)).toEqual({ name: noun, words, ordinal: number });
      expect(parsePhrase(`${number} ${noun}`)).toEqual({ name: noun, words, count: number });
      expect(parsePhrase(`all.${noun}`)).toEqual({ name: noun, words, count: "all" });
    }),
    SEEDED,
  );
});

test("no line, after any verb, throws, sends a control character or stores what cannot come back", async () => {
  const { game, ada } = await scene();
  await game.join("Ada", { role: "admin" });
  const bob = await game.join("Bob");
  // These end the session, or go on to ask for a secret.
  const skipped = ["quit", "password"];
  const verbs = ada.last("verbs").verbs.filter((verb) => !skipped.includes(verb));
  const piece = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom(
        ..."hat bag chest key pebble door bob me it all up to in from on 2 2.pebble all. the".split(
          " ",
        ),
      ),
    },
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        "0",
        "-1",
        "1e99",
        "__proto__",
        "constructor",
        "$*",
        ";",
        "=",
        "\0",
        "\ud800",
        "\x1b[2J",
        "\x9b",
        "(",
        "\\",
      ),
    },
    { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
  );

  for (const verb of verbs) {
    const lines = fc.sample(fc.array(piece, { maxLength: 4 }), {
      seed: verbs.indexOf(verb),
      numRuns: 15,
    });
    for (const pieces of lines) {
      const line = [verb, ...pieces].join(" ");
      const seen = await ada.type(line).catch((cause) => {
        throw new Error(JSON.stringify(line), { cause });
      });
      expect(seen + bob.read(), JSON.stringify(line)).not.toMatch(/[^\P{Cc}\n]/u);
      for (const { name, session } of [ada, bob]) if (!session.connected) await game.join(name);
    }
  }
  expect(verbs.length).toBeGreaterThan(30);
  await expectToSurviveRestart(game);
});

test.each([
  ["spaces", `put ${" ".repeat(3990)}x`],
  ["prepositions", `put ${"in ".repeat(1330)}`],
  ["one word", "x".repeat(4000)],
])("a line of the greatest length, made of %s, gets a refusal", async (_name, line) => {
  const { ada } = await scene();
  await ada.type(line);
  expect(ada.last("text").channel).toBe("error");
});
