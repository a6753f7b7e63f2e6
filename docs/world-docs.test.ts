import { readFileSync } from "node:fs";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { gatherRules } from "../server/engine/modules/rules.ts";
import { bodies } from "../server/features/bodies/bodies-module.ts";
import { materials } from "../server/features/materials/materials-module.ts";
import { builtIn } from "../server/staff/built-in.ts";
import { blocksIn, expectTranscript } from "./test-support/blocks.ts";

test.each(["building-worlds.md", "world-reference.md"])(
  "the YAML in %s is one world, which plays as the page shows",
  async (page) => {
    const yaml = Object.fromEntries(
      blocksIn(page, "yaml").map((text, index) => [`${index}.yaml`, text]),
    );
    const game = await startTestGame({ game: basic, yaml });
    expect(game.warnings).toEqual([]);
    await expectTranscript(await game.join("Ada"), blocksIn(page, "text").join(""));
  },
);

test("the YAML in rpg.md is one area, whose shop opens", async () => {
  const blocks = [...blocksIn("rpg.md", "yaml"), "start: r\nrooms: { r: { contents: [smith] } }"];
  const yaml = Object.fromEntries(
    blocks.map((text, index) => [`${index}.yaml`, `area: a\n${text}`]),
  );
  const game = await startTestGame({ game: basic, yaml });
  expect(game.warnings).toEqual([]);
  expect(await (await game.join("Ada")).type("list")).toMatch(/short sword.*24/);
});

test("the YAML in frontier.md opens onto a meadow", async () => {
  const game = await startTestGame({ game: basic, yaml: blocksIn("frontier.md", "yaml")[0] });
  expect(game.warnings).toEqual([]);
  expect(await (await game.join("Ada")).type("north")).toMatch(/A (Sunny|Quiet) Meadow/);
});

test("the reference names every event, handler and material that the engine has", () => {
  const { triggers, handlers } = gatherRules([builtIn]);
  const reference = readFileSync(new URL("world-reference.md", import.meta.url), "utf8");
  const names = [
    ...triggers.keys(),
    ...handlers.keys(),
    ...Object.keys({ ...materials.materials, ...bodies.kinds }),
  ];
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
