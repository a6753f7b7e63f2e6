import { defineBehavior, partAt, Used, z } from "hearthwild";
import { describe, expect, test } from "vitest";
import { databases } from "../../storage/test-support/databases.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { expectToSurviveRestart, scene, theOne, yard } from "../../test-support/scenes.ts";

const Alarm = defineBehavior({
  name: "alarm",
  state: { rings: z.int().default(0) },
  listen: (on) => on(Used, (self) => self.schedule("ring", 10)),
  timers: { ring: (self) => self.update({ rings: self.state.rings + 1 }) },
});

const DESK = `kinds:
  key: { is: item }
  ruby: { is: item }
  letter: { is: item }
  desk:
    is: fixture
    parts:
      drawer: { behaviors: { container: {}, lockable: { key: key } }, contents: [letter] }
      clock: { behaviors: { alarm: {} } }
`;

describe.each(databases())("on $name", ({ fresh }) => {
  test("a drawer's lock and contents, and a part's timer, outlive a crash", async () => {
    const store = await openForTest(await fresh());
    const yaml = yard("desk, key, ruby", DESK);
    const { game, ada } = await scene(yaml, { behaviors: [Alarm] }, { store });
    const rings = () => partAt(theOne(game, "a desk"), "clock")?.require(Alarm).state.rings;
    await ada.type("get all", "put ruby in drawer", "close drawer", "lock drawer", "use clock");
    await game.tick(4);
    await expectToSurviveRestart(game);
    expect(await ada.type("get ruby from drawer", "get ruby from desk")).toBe(
      "The desk's drawer is locked.\nThe desk is no container.",
    );
    expect(rings()).toBe(0);
    await game.tick(10);
    await ada.type("unlock drawer", "open drawer", "get letter from drawer");

    await expectToSurviveRestart(game);
    await game.tick(20);
    expect(rings()).toBe(1);
    expect(await ada.type("look drawer")).toMatch(/It is open.\nIt holds a ruby.$/);
    expect(["a ruby", "a letter"].map((name) => theOne(game, name).parent?.name)).toEqual([
      "a desk",
      "Ada",
    ]);
  });
});
