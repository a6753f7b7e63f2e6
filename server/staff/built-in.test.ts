import { expect, test } from "vitest";
import { gatherRules } from "../engine/modules/rules.ts";
import { builtIn } from "./built-in.ts";

const OF_THE_FIRST_RELEASE = `affected area areaReset bonus container draft equipped exit frontierRegion frontierRoom
  hearing lockable multipleParents npc offer periodic player room sanctions spawned spawner wandering wearable weathering`;

test("a new built-in behavior is named hearthwild.NAME, so it cannot take the name of one that a game has stored", () => {
  const bare = [...gatherRules([builtIn]).behaviors.keys()].filter(
    (name) => !name.startsWith("hearthwild."),
  );
  expect(bare.sort()).toEqual(OF_THE_FIRST_RELEASE.split(/\s+/));
});
