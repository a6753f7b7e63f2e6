import { expect, test } from "vitest";
import { fileSetOf } from "../../content/file-set.ts";
import { clustersThatMayDiffer } from "../../content/in-place/clusters.ts";
import { sourcesOf } from "../../content/in-place/test-support/updating.ts";
import { ParsedWorld } from "../../content/parsed-world.ts";
import { madeSoFar, onTheRoad, road } from "../../features/areas/test-support/road.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { storedDefinitions } from "./stored-definitions.ts";

const FILES = road({ a: {}, b: {}, c: {}, d: {}, e: {} });

async function start(files = FILES) {
  const { game } = await onTheRoad(files);
  const root = await game.join("Root", { role: "admin" });
  await game.restart();
  return { game, root, stored: () => storedDefinitions(game.running.open.runner) };
}

async function textsOf(files) {
  const texts = {};
  for await (const { file, text } of files) texts[file] = text;
  return texts;
}

test("an export has every area, and makes or keeps none", async () => {
  const { game, stored } = await start();
  const texts = await textsOf((await stored()).exported());
  expect(Object.keys(texts)).toEqual(Object.keys(FILES));
  expect(texts["e.yaml"]).toContain("  r9:\n    name: e 9\n");
  expect([madeSoFar(game), blueprintOf(game.world).open.has("e")]).toEqual([["a"], false]);
});

test("an export is of one moment, whatever is built, renamed or reloaded while it is read", async () => {
  const { game, root, stored } = await start();
  await succeed(root, "@set room d/r5 name = Before");
  const expected = await textsOf((await stored()).exported());
  const earlier = await stored();
  await succeed(root, "@set room d/r5 name = After", "@rekey room c/r0 gate", "@area new Den");
  const { "e.yaml": _gone, ...shorter } = { ...FILES, ...road({ a: {}, b: {}, c: {}, d: {} }) };
  await game.reload(shorter);
  expect(await textsOf(earlier.exported())).toEqual(expected);
  expect(await textsOf((await stored()).exported())).not.toEqual(expected);
});

test("only the files of areas that are edited, changed or share a file with those are parsed", async () => {
  const { "c.yaml": c, "d.yaml": d, ...others } = FILES;
  const files = { ...others, "cd.yaml": `${c}---\n${d}` };
  const { game, root, stored } = await start(files);
  const compare = async (now) => {
    const parsed = new ParsedWorld(game.world.rules, fileSetOf(".", sourcesOf(now)));
    const clusters = await clustersThatMayDiffer(parsed, await stored());
    return [clusters.map(({ areas }) => areas.join("")), [...parsed.hashes.keys()].sort()];
  };
  expect(await compare(files)).toEqual([[], []]);
  await succeed(root, "@set room d/r5 name = Edited");
  expect(await compare(files)).toEqual([["cd"], ["cd.yaml"]]);
  const { "e.yaml": _gone, ...changed } = { ...files, "a.yaml": `# Mine.\n${files["a.yaml"]}` };
  expect(await compare(changed)).toEqual([
    ["a", "cd", "e"],
    ["a.yaml", "cd.yaml"],
  ]);
  await succeed(root, "@rekey area e end");
  expect((await compare(files))[0]).toEqual(["a", "b", "cd", "eend"]);
});
