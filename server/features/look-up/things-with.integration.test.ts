import { create, defineBehavior, thingsWith } from "hearthwild";
import { describe, expect, test } from "vitest";
import { databases } from "../../storage/test-support/databases.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { plainGame, scene } from "../../test-support/scenes.ts";
import { files } from "../frontier/test-support/small-world.ts";

const Cursed = defineBehavior({ name: "cursed" });

describe.each(databases())("on $name", ({ fresh }) => {
  test("a survey goes through every page of rows, the frontier's and offline characters' too", async () => {
    const store = await openForTest(await fresh());
    const { game, ada } = await scene(files(), { behaviors: [Cursed] }, { store });
    const hoard = (place) =>
      Array.from({ length: 1200 }, () => create("item", place))
        .filter((_, index) => index % 100 === 0)
        .map((thing) => thing.attach(Cursed, {}).thing.id);
    await ada.type("north", "north");
    expect(ada.thing.area.origin).toBeUndefined();
    const ids = await game.turn(() => [...hoard(ada.thing.parent), ...hoard(ada.thing)].sort());
    await ada.type("quit");
    for (const _start of ["surveys", "reads the index"]) {
      await game.restart({ game: plainGame({ behaviors: [Cursed], findable: [Cursed] }) });
      expect(await game.turn((world) => thingsWith(world, Cursed).map(({ id }) => id))).toEqual(
        ids,
      );
    }
  });
});
