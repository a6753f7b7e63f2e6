import fc from "fast-check";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import classic from "../../../games/classic/game.ts";
import { isJsonObject, type Json } from "../../engine/core/json.ts";
import { EditLayer } from "../../features/blueprint/layers.ts";
import { asTyped } from "../../features/checking/typed/as-typed.ts";
import { readValue } from "../../staff/building/commands/typed-values.ts";
import { allDefinitions } from "../../test-support/definitions.ts";
import { inMemory, plainGame, TOWER } from "../../test-support/scenes.ts";
import { readExactSources } from "../read-sources.ts";
import { type Files, updater } from "./test-support/updating.ts";

const SEEDS = 8;

/** Whole numbers below a bound, the same for each seed. */
function dice(seed: number) {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4000 });
  const roll = (below: number) => (rolls.pop() ?? 0) % below;
  return { roll, pick: <T>(items: readonly T[]) => items[roll(items.length)] as T };
}

const TEXTS = [
  "word",
  "a: b",
  "yes",
  "007",
  "# no",
  "it's, [so]",
  "two\nlines",
  " odd ",
  "end\n",
  "  a\nb",
  "long ".repeat(30).trim(),
];

/** A change of any shape at any depth, whether or not the schemas would take it. */
function mutated(value: Json, die: ReturnType<typeof dice>): Json {
  const fresh = (): Json =>
    die.pick([die.pick(TEXTS), die.pick(TEXTS), 3, [die.pick(TEXTS)], { on: die.pick(TEXTS) }, {}]);
  if (typeof value !== "object" || value === null || die.roll(12) === 0) return fresh();
  const entries = Object.entries(value) as [string, Json][];
  const [index, action] = [die.roll(entries.length + 1), die.roll(4)];
  const entry = entries[index];
  if (!entry || action === 0)
    entries.splice(index, 0, [die.pick(["is", "name", "x", "7"]), fresh()]);
  else if (action === 1) entries.splice(index, 1);
  else entry[1] = mutated(entry[1], die);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** The lines of a file that lie outside the definitions with these names. */
function linesOutside(text: string, names: readonly string[]) {
  let isInside = false;
  return text.split("\n").filter((line) => {
    const [, indent, name] = /^( {0,2})([^\s#][^:]*):/.exec(line) ?? [];
    if (name) isInside = indent === "" || names.includes(name);
    return !isInside && line.trim() !== "";
  });
}

function expectInOrder(lines: readonly string[], text: string) {
  const rest = text.split("\n");
  const lost = lines.filter((line) => rest.splice(0, rest.indexOf(line) + 1).length === 0);
  expect(lost).toEqual([]);
}

test.each([basic, classic])("any change to $name leaves the other lines alone", async (game) => {
  const { types, meant, update } = updater(game);
  /** A server holds no number where text is wanted. */
  const held = (key: string, value: Json) =>
    asTyped(readValue(JSON.stringify(value)), {
      schema: types.get(key.slice(0, key.indexOf(":")))?.schema,
      attributeTypes: () => undefined,
    });
  const sources = await readExactSources(game.worldDir, Number.POSITIVE_INFINITY, []);
  for (const [index, { file, text }] of sources.entries()) {
    for (let round = 0; round < SEEDS / Math.sqrt(sources.length); round += 1) {
      const die = dice(index * 1000 + round);
      const authored = new Map(meant({ [file]: text }));
      const keys = [...authored.keys()].filter((key) => !key.startsWith("area:"));
      const touched = keys.filter(() => die.roll(3) === 0);
      for (const key of touched) {
        const { exits, contents, ...rest } = authored.get(key) ?? {};
        const isRoom = key.startsWith("room:");
        const value = mutated(mutated(isRoom ? rest : (authored.get(key) ?? {}), die), die);
        const whole = isRoom && isJsonObject(value) ? { ...value, exits, contents } : value;
        if (isJsonObject(whole)) authored.set(key, held(key, whole));
        else authored.delete(key);
      }
      const names = touched.map((key) => key.slice(key.indexOf("/") + 1));
      // An alias is written out when its anchor changes.
      const lines = linesOutside(text, names).filter((line) => !/[ []\*\w/.test(line));
      expectInOrder(lines, update({ [file]: text }, authored)[file] ?? "");
    }
  }
});

const STYLES = [
  { indent: 4, indentSeq: false },
  { indent: 3, defaultStringType: "QUOTE_SINGLE", lineWidth: 30, minContentWidth: 10 },
  { defaultStringType: "BLOCK_LITERAL", defaultKeyType: "PLAIN" },
  { collectionStyle: "flow", lineWidth: 40 },
  { collectionStyle: "flow", lineWidth: 0, flowCollectionPadding: false },
] as const;

test.each(STYLES)("any value can become any other, in the style %j", (style) => {
  const { meant, update } = updater();
  for (let seed = 0; seed < SEEDS * 3; seed += 1) {
    const die = dice(seed);
    const changed = (value: Json, times: number): Json =>
      times === 0 ? value : changed(mutated(value, die), times - 1);
    // Whatever the two share is written as an anchor and an alias.
    const a = { x: changed({ list: [{ on: "a", is: ["b", "c"] }, "d"], map: { is: "e" } }, 4) };
    const b = { x: changed(a.x, 2) };
    const text = stringify({ area: "t", kinds: { a, b } }, style);
    const files = { "t.yaml": seed % 2 === 0 ? text : text.replaceAll("\n", "\r\n").trimEnd() };
    const authored = new Map(meant(files));
    for (const key of ["kind:t/a", "kind:t/b"])
      authored.set(key, { x: changed(authored.get(key)?.x ?? null, die.roll(4)) });
    expect(update(files, authored)["t.yaml"]).not.toMatch(seed % 2 === 0 ? /\r/ : /[^\r]\n/);
  }
});

test.each([0, 2, "\t"])("any value can become any other, in JSON with the indent %j", (indent) => {
  const { meant, update } = updater();
  for (let seed = 0; seed < SEEDS * 12; seed += 1) {
    const die = dice(seed);
    const changed = (value: Json, times: number): Json =>
      times === 0 ? value : changed(mutated(value, die), times - 1);
    const a = { x: changed({ list: [{ on: "a", is: ["b", "c"] }, "d"], map: { is: "e" } }, 4) };
    const text = JSON.stringify({ $schema: "s.json", area: "t", kinds: { a, b: a } }, null, indent);
    const files = { "t.json": seed % 2 === 0 ? text : `${text}\n`.replaceAll("\n", "\r\n") };
    const authored = new Map(meant(files));
    for (const key of ["kind:t/a", "kind:t/b"])
      authored.set(key, { x: changed(authored.get(key)?.x ?? null, die.roll(5)) });
    const updated = update(files, authored)["t.json"] ?? "";
    expect(JSON.parse(updated).$schema).toBe("s.json");
    expect(updated).not.toMatch(seed % 2 === 0 ? /\r/ : /[^\r]\n/);
  }
});

const COMMANDS = [
  ...["@goto hall", "@goto gallery", "@goto store", "@undo", "@area new Den", "@destroy area"],
  ...["@dig west Cell", "@dig down Pit one-way", "@link south hall", "@unlink up", "@unlink east"],
  ...["@door east none", "@door up a hatch closed", "@set east locked = false", "@flag up wet"],
  ...["@create pebble", "@create 2 hat", "@create pebble in chest", "@create bag a sack"],
  ...["@destroy 2.pebble", "@destroy hat", "@destroy whistle", "@destroy room gallery"],
  ...["@rename 2.pebble = a flint", "@rename whistle = yes", '@describe "One.\\nTwo: #2"'],
  ...[
    "@describe chest = Salt-stained.",
    "@set kind bag behaviors.container.capacity = 9",
    "@set kind bag keywords =",
  ],
  ...["@set chest tags = old, red", "@set area reset.every = 15m", "@rename area = Keep"],
  ...[
    "@kind cup item a cup",
    "@bind here arriving say Hello",
    "@unbind here arriving",
    "@flag dark",
  ],
];

/** The tower with a comment above each line, and one beside it. */
const COMMENTED = TOWER.split("\n")
  .map(
    (line, index) => line && `${/^ */.exec(line)?.[0]}# above ${index}\n${line} # beside ${index}`,
  )
  .join("\n");

test("after any building, the updated files load with no change and no edits left", async () => {
  const { update } = updater();
  for (let seed = 0; seed < SEEDS; seed += 1) {
    const { pick } = dice(seed);
    let files: Files = { "tower.yaml": COMMENTED };
    const game = await startTestGame({ game: plainGame(), yaml: files });
    const root = await game.join("Root", { role: "admin" });
    for (let round = 0; round < 3; round += 1) {
      await root.type(...Array.from({ length: 8 }, () => pick(COMMANDS)));
      files = update(files, allDefinitions(game.world));
      const before = inMemory(game);
      expect(await game.reload(files)).toMatch(/Nothing had changed.$/);
      expect(inMemory(game)).toEqual(before);
      // That a room was destroyed is remembered, in case its file comes back.
      expect([...game.world.records(EditLayer).entries().values()].filter(Boolean)).toEqual([]);
    }
    // None of the commands removes the hall, or anything from the kinds but the bag's keywords.
    const [kinds = ""] = COMMENTED.split("# above 27");
    const comments = (kinds.match(/# \w+ \d+/g) ?? []).filter((each) => each !== "# beside 10");
    expect(files["tower.yaml"]?.match(/# \w+ \d+/g)).toEqual(expect.arrayContaining(comments));
  }
});

test("after any building, an updated JSON file loads with no change", async () => {
  const { update } = updater();
  for (let seed = 0; seed < SEEDS; seed += 1) {
    const { pick } = dice(seed);
    let files: Files = { "tower.json": JSON.stringify(parse(TOWER, { merge: true }), null, 2) };
    const game = await startTestGame({ game: plainGame(), yaml: files });
    const root = await game.join("Root", { role: "admin" });
    for (let round = 0; round < 3; round += 1) {
      await root.type(...Array.from({ length: 8 }, () => pick(COMMANDS)));
      files = update(files, allDefinitions(game.world));
      expect(JSON.parse(files["tower.json"] ?? "").area).toBe("tower");
      expect(await game.reload(files)).toMatch(/Nothing had changed.$/);
    }
  }
});
