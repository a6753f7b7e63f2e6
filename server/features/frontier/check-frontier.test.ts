import { expect, test } from "vitest";
import { checkSources } from "../../content/read-world.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { builtIn } from "../../staff/built-in.ts";
import { files, TOWN, WILDS } from "./test-support/small-world.ts";

function check(texts) {
  const sources = Object.entries(files(texts)).map(([file, text]) => ({ file, text }));
  return checkSources(gatherRules([builtIn]), "world", sources).lines;
}

const wilds = (from, to) => ({ wilds: WILDS.replace(from, to) });
const town = (from, to) => ({ town: TOWN.replace(from, to) });
const WALLS = ["-1, 2", "1, 2", "0, 3"].map((at, index) => `  w${index}: { at: [${at}] }\n`);

test("a sound world has no problems, however its coordinates are spaced", () => {
  expect(check(town('"0,2"', '" 0, +2"'))).toEqual([]);
});

test.each([
  [wilds("is: field", "is: feild"), /wilds.yaml:9:9: .*Did you mean "field"/],
  [wilds("is: field", "creatures: [{ kind: wolff }]"), /Did you mean "wolf"/],
  [wilds("is: field", "finds: [{ kind: field }]"), /abstract/],
  [wilds("is: field", "moisture: [0.6, 0.2]"), /smaller number first/],
  [wilds("is: field", "colour: green"), /Write a colour/],
  [wilds("descriptions", "descripions"), /Did you mean "descriptions"/],
  [wilds("{long|short}", "{long|short"), /brace has no partner/],
  [wilds("grows {direction}", "grows {way}"), /Nothing fills in \{way\}.*\{direction\}/],
  [wilds("is: field", "blocks: true"), /No biome is open ground/],
  [wilds("frontiers:", "frontiers:\n  other: {}"), /one frontier.*The other is at/],
  [
    wilds("kinds:", "landmarks:\n  well: { name: A, description: B, biomes: [medow] }\nkinds:"),
    /Did you mean "meadow"/,
  ],
  [{ wilds: "area: wilds" }, /town.yaml:8:\d+: "0,2" is a place on the frontier, but this world/],
  [town('"0,2"', '"1,0"'), /The room "town\/store" stands at 1,0/],
  [town("kinds:", `${WALLS.join("")}kinds:`), /dead end/],
  [town("[1, 0]", '[1, 0], exits: { north: "0,2" }'), /Two exits claim south/],
  [town("start: square", 'start: "0,2"'), /There is no room "0,2"/],
])("reports fault %#", (texts, message) => {
  expect(check(texts).join("\n")).toMatch(message);
});
