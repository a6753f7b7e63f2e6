import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { gatherRules } from "../engine/modules/rules.ts";
import { builtIn } from "../staff/built-in.ts";
import { expectToSurviveRestart, scene, TOWER, yard } from "../test-support/scenes.ts";
import { checkSources } from "./read-world.ts";

const rules = gatherRules([builtIn]);
const check = (text: string) => checkSources(rules, "world", [{ file: "a.yaml", text }]);

/** Either each error has its place in the file, or the world opens, plays and survives a restart. */
async function isRefusedOrPlays(text: string) {
  const { errors, lines } = check(text);
  for (const line of lines) expect(line).toMatch(/^(a\.yaml|world):\d+:\d+: \S/);
  if (errors > 0) return;
  const { game, ada } = await scene(text);
  await ada.type("look", "get all");
  await expectToSurviveRestart(game);
}

function placesIn(value): [holder: object, key: string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test("a file with any slip of the fingers is refused with its place, or plays", async () => {
  const typed = fc.oneof(
    fc.constantFrom(..."\n\t:-[]{},&*!|>'\"#%?", "", "---\n", "<<: ", "*a", "!!binary "),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(TOWER.length)), fc.nat(12), typed, (at, cut, text) =>
      isRefusedOrPlays(TOWER.slice(0, at) + text + TOWER.slice(at + cut)),
    ),
    { seed: 8, numRuns: 60 },
  );
});

test("a file with any value or key in any place is refused with its place, or plays", async () => {
  const odd = fc.constantFrom(
    "__proto__",
    "constructor",
    "",
    "\0",
    "\ud800",
    "a/b/c",
    "a>b",
    "a#b",
    "hall",
    "item",
    "is",
    "contents",
  );
  const value = fc.oneof(
    odd,
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(Number.NaN, Number.POSITIVE_INFINITY, -1, 1e9, null, [[]], [null]),
  );
  const places = placesIn(parse(TOWER)).length;
  await fc.assert(
    fc.asyncProperty(
      fc.noBias(fc.nat(places - 1)),
      fc.option(odd, { freq: 2 }),
      value,
      (at, newKey, put) => {
        const world = parse(TOWER);
        const [holder, key] = placesIn(world)[at];
        Object.defineProperty(holder, newKey ?? key, {
          value: newKey === null ? put : holder[key],
          enumerable: true,
        });
        return isRefusedOrPlays(stringify(world));
      },
    ),
    { seed: 8, numRuns: 60 },
  );
});

test("however the same YAML is laid out, it gives the same world", () => {
  const layout = fc.record({
    indent: fc.integer({ min: 2, max: 8 }),
    collectionStyle: fc.constantFrom("block", "flow"),
    defaultStringType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE"),
    lineWidth: fc.integer({ min: 30, max: 200 }),
    sortMapEntries: fc.boolean(),
  });
  const { definitions } = check(TOWER);
  fc.assert(
    fc.property(layout, (options) => {
      expect(check(stringify(parse(TOWER), options))).toMatchObject({ definitions, lines: [] });
    }),
    { seed: 8, numRuns: 20 },
  );
});

test("boxes may be written 32 deep, and far deeper is refused", async () => {
  const box = "{ kind: item, behaviors: { container: {} }, contents: [";
  const boxes = (depth: number) => yard(box.repeat(depth) + "]}".repeat(depth));
  await expectToSurviveRestart((await scene(boxes(32))).game);
  expect(check(boxes(200)).lines).toEqual([expect.stringMatching(/^a.yaml:5:3: .*levels deep/)]);
  expect(check(boxes(5000)).errors).toBeGreaterThan(0);
});
